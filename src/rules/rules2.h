/* Version 2 of the rules: a seed picks three rounds from a table. Stored games
 * depend on the picking and on the table, so neither may change. */
#ifndef RULES_RULES2_H
#define RULES_RULES2_H

#include "rules/rules.h"

#define LEVELS 3 /* of difficulty, easiest first */
/* A twist is a round's special difficulty, such as wind. Each has this many
 * rounds per level, which alternate between two venues (backgrounds). */
#define ROUNDS_A_LEVEL 30
#define ROUND_TEXT_SIZE 168

/* Stored games depend on the table of these, so it never changes. */
struct tabled_round {
    /* A throw that hits with the round's first arrow, at the angle where timing
     * matters least. `step` is the time of its release in the cycle of any
     * moving things, in 1/60 s. struct launch (physics/flight.h) explains the
     * other two. */
    int16_t angle_tenths, power_hundredths, step;
    TABLED_TEXT(scene, ROUND_TEXT_SIZE); /* the round; see rules/scene.h */
};

extern const struct rules rules2;
extern const struct tabled_round rules2_table[RULES2_TWISTS][LEVELS]
                                             [ROUNDS_A_LEVEL];

/* Fills in `round`, and each arrow's pots, obstacles and wind, from a table
 * entry. If there are several pots, they take turns to be the target, one for
 * each arrow. */
void rules2_lay_out_round(const struct tabled_round *tabled, enum twist twist,
                          struct round *round,
                          struct field fields[ARROWS_PER_ROUND]);
/* Returns the twist that the daily (the match of the day) has in its first and
 * last rounds. `day` counts days since 1970-01-01. */
enum twist rules2_daily_twist(int day);

#endif
