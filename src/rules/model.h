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
    /* One of the FINE_ masks. Bit i is set if arrow i of each round calls the
     * fine way, such as an ear. It calls the plain way instead if no power
     * takes the fine one at its angle. */
    unsigned fine_arrows;
};

#define FINE_NEVER 0x0U
#define FINE_IN_THE_MIDDLE 0x6U /* the second and third of four arrows */
#define FINE_ALWAYS 0xfU

/* The three computer opponents, from the weakest to the strongest. */
extern const struct skill novice_skill, scholar_skill, master_skill;

static inline struct skill
skill_calling(struct skill skill, unsigned fine_arrows)
{
    skill.fine_arrows = fine_arrows;
    return skill;
}

/* Returns the attempt of the player whose turn it is. The same match and seed
 * always give the same attempt, so quitting and resuming cannot change it. */
struct attempt model_attempt(const struct skill *skill,
                             const struct match *match, uint64_t seed);

#endif
