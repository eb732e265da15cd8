#include "game/rules2.h"

const struct tabled_round rules2_table[TWISTS][LEVELS][ROUNDS_A_LEVEL] = {
#include "game/rules2_table.inc"
};
