/*
 * A model of a human thrower, for opponents and for tuning. It misjudges each
 * new distance, lets go a little early or late, and corrects from what it
 * saw. It picks an angle and a power; the physics decides the rest.
 */
#ifndef RULES_MODEL_H
#define RULES_MODEL_H

#include "rules/match.h"

struct skill {
    /* The standard deviations of its moment of release, and of its first guess
     * at each round's distance. */
    int timing_ms, distance_percent;
    unsigned ears; /* bit i: call an ear on arrow i of each round */
};

#define EARS_NEVER 0x0U
#define EARS_IN_THE_MIDDLE 0x6U
#define EARS_ALWAYS 0xfU

extern const struct skill novice_skill, scholar_skill, master_skill;

/* The same match and seed give the same attempt: quitting rerolls nothing. */
struct attempt model_attempt(const struct skill *skill,
                             const struct match *match, uint64_t seed);

#endif
