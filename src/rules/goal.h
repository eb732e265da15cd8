/* A goal is the hit that a throw aims for: an opening, and a path to it. */
#ifndef RULES_GOAL_H
#define RULES_GOAL_H

#include "rules/match.h"

/* A goal with only `fate` set accepts any path. */
struct goal {
    enum fate fate;
    int banks;          /* at least this many bounces off a gong or a drum */
    unsigned threads;   /* a mask of gates and rings; pass through any one */
    unsigned used_pots; /* a mask of the pots that do not count */
};

static inline struct goal
goal_of(enum fate fate)
{
    return (struct goal){.fate = fate};
}

bool goal_is_met(struct goal goal, const struct flight *flight);
/* Returns the goal of the first unearned seal that needs a special hit, or
 * else any hit in the mouth. */
struct goal goal_of_seals(const struct match *match);
/* Returns the goal to coach the first seat towards after this call. It is
 * goal_of_seals(), unless an easier hit or a called ear also earns a seal. */
struct goal goal_of_next_arrow(const struct match *match, enum call call);

#endif
