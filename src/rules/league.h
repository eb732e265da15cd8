/* Which games may be ranked against each other. */
#ifndef RULES_LEAGUE_H
#define RULES_LEAGUE_H

#include "rules/rules.h"

struct league {
    const struct rules *rules;
    bool untimed;
};

/* Negative if `a` is listed first: timed games, and among those newer rules. */
static inline int
league_compare(struct league a, struct league b)
{
    if (a.untimed != b.untimed)
        return COMPARE(a.untimed, b.untimed);
    return COMPARE(b.rules->version, a.rules->version);
}

#endif
