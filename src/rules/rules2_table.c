#include "rules/rules2.h"

const struct tabled_round rules2_table[TWISTS][LEVELS][ROUNDS_A_LEVEL] = {
#include "rules/rules2_table.inc"
};
