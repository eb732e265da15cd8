/* Rules 2: a seed picks three rounds from a table. Frozen, and the table too.
 */
#ifndef RULES_RULES2_H
#define RULES_RULES2_H

#include "rules/rules.h"

#define LEVELS 3
/* For each twist at each level. Its two venues take turns. */
#define ROUNDS_A_LEVEL 30
#define ROUND_TEXT_SIZE 168

/* tests/tools/make_rounds.c makes these. */
struct tabled_round {
    /* A throw that scores, at the most forgiving angle, in the first of the
     * round's pots. */
    int16_t angle_tenths, power_hundredths, step;
    char scene[ROUND_TEXT_SIZE];
};

extern const struct rules rules2;
extern const struct tabled_round rules2_table[TWISTS][LEVELS][ROUNDS_A_LEVEL];

/* Where there are several pots, they take turns to be the one to hit. */
void rules2_lay_out_round(const struct tabled_round *tabled, enum twist twist,
                          struct round *round,
                          struct field fields[ARROWS_PER_ROUND]);
/* The twist of a day's first and last rounds. */
enum twist rules2_daily_twist(int day);

#endif
