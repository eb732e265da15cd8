/* The kind of hit that a throw is meant to be: its opening, and its way there.
 */
#ifndef RULES_GOAL_H
#define RULES_GOAL_H

#include "rules/match.h"

/* With only `fate` set, any way will do. */
struct goal {
    enum fate fate;
    int banks; /* at least this many */
    unsigned
        threads; /* a bit for each gate or ring, of which any one will do */
    unsigned used_pots; /* a bit for each pot that will not do */
};

static inline struct goal
goal_of(enum fate fate)
{
    return (struct goal){.fate = fate};
}

bool goal_is_met(struct goal goal, const struct flight *flight);
/* The way that the first of a trial's unearned seals needs, of those that need
 * one. */
struct goal goal_of_seals(const struct match *match);
/*
 * What to coach the first seat towards, once it has made this call. That is the
 * goal of the seals, unless an easier hit or a called ear earns a seal too.
 */
struct goal goal_of_next_arrow(const struct match *match, enum call call);

#endif
