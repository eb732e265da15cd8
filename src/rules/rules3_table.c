#include "rules/rules3_table.h"

const struct rules3_round rules3_table[RULES3_ROUNDS] = {
#include "rules/rules3_table.inc"
};
