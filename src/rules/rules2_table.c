#include "rules/rules2.h"

const struct tabled_round rules2_table[RULES2_TWISTS][LEVELS][ROUNDS_A_LEVEL] =
    {
#include "rules/rules2_table.inc"
};
