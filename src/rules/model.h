/* A simulated human thrower, for computer opponents and for measuring how hard
 * the game is. It misjudges each new distance, lets go a little early or late,
 * and learns from its earlier throws in the round. */
#ifndef RULES_MODEL_H
#define RULES_MODEL_H

#include "rules/match.h"

struct skill {
    /* The standard deviations of its errors: in when it lets go, and in its
     * first guess at each round's distance. */
    int timing_ms, distance_percent;
    /* One of the EARS_ masks. Bit i is set if arrow i of each round aims at an
     * ear, a narrow tube beside the pot's mouth that scores more. The arrow
     * aims at the mouth instead if no power reaches an ear at its angle. */
    unsigned ears;
};

#define EARS_NEVER 0x0U
#define EARS_IN_THE_MIDDLE 0x6U /* the second and third of four arrows */
#define EARS_ALWAYS 0xfU

/* The three computer opponents, from the weakest to the strongest. */
extern const struct skill novice_skill, scholar_skill, master_skill;

/* Returns the attempt of the player whose turn it is. The same match and seed
 * always give the same attempt, so quitting and resuming cannot change it. */
struct attempt model_attempt(const struct skill *skill,
                             const struct match *match, uint64_t seed);

#endif
