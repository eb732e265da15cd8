/* Version 2 of the rules: a seed picks three rounds from a table. Stored games
 * depend on the picking and on the table, so neither may change. */
#ifndef RULES_RULES2_H
#define RULES_RULES2_H

#include "rules/rules.h"

#define LEVELS 3 /* of difficulty, easiest first */
/* Each twist has this many rounds per level, alternating its two venues. */
#define ROUNDS_A_LEVEL 30
#define ROUND_TEXT_SIZE 168

/* tests/tools/make_rounds.c generates the table of these rounds. */
struct tabled_round {
    /* This throw hits the round's first pot, at the most forgiving angle. */
    int16_t angle_tenths, power_hundredths, step;
    char scene[ROUND_TEXT_SIZE]; /* for scene_parse() */
};

extern const struct rules rules2;
extern const struct tabled_round rules2_table[TWISTS][LEVELS][ROUNDS_A_LEVEL];

/* Where there are several pots, they take turns to be the one to hit. */
void rules2_lay_out_round(const struct tabled_round *tabled, enum twist twist,
                          struct round *round,
                          struct field fields[ARROWS_PER_ROUND]);
/* Returns the twist of the first and last rounds of a day's daily. */
enum twist rules2_daily_twist(int day);

#endif
