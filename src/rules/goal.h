/* A goal is what a throw should achieve: the opening to land in, and any path
 * that it must take. In a trial (a puzzle), it follows from the seals, which
 * are the trial's awards. In the masks, bit i stands for body (pot or obstacle)
 * i of the struct field (physics/field.h). */
#ifndef RULES_GOAL_H
#define RULES_GOAL_H

#include "rules/match.h"

/* A goal with only `fate` set accepts any path. */
struct goal {
    enum fate fate;   /* FATE_POT for the mouth, or FATE_EAR for a side tube */
    int banks;        /* at least this many bounces off a gong or a drum */
    unsigned threads; /* gates or rings, of which it must pass through one */
    unsigned used_pots; /* pots that were hit already, and so do not count */
};

static inline struct goal
goal_of(enum fate fate)
{
    return (struct goal){.fate = fate};
}

bool goal_is_met(struct goal goal, const struct flight *flight);
/* Returns the goal of the first unearned seal that needs a particular path or a
 * pot not yet hit. Failing that, it is an ear if a seal still needs one, or
 * else the mouth. */
struct goal goal_of_seals(const struct match *match);
/* Returns the goal that advice should lead to, when the trial's player aims for
 * the opening `call`. It is usually goal_of_seals(). It names that opening
 * instead, and may accept any path, if such a hit can still help to earn a
 * seal, or if the trial is over. */
struct goal goal_of_next_arrow(const struct match *match, enum call call);

#endif
