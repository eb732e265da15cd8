/* A league is a set of games that may fairly be ranked against each other. */
#ifndef RULES_LEAGUE_H
#define RULES_LEAGUE_H

#include "rules/mode.h"
#include "rules/rules.h"

struct league {
    const struct rules *rules;
    bool untimed; /* the power was set by hand, without the rising meter */
    enum mode mode;
};

/* Compares as for qsort(), to order the leagues' score boards: by mode, then
 * timed before untimed, then newer rules before older. */
static inline int
league_compare(struct league a, struct league b)
{
    if (a.mode != b.mode)
        return COMPARE(a.mode, b.mode);
    if (a.untimed != b.untimed)
        return COMPARE(a.untimed, b.untimed);
    return COMPARE(b.rules->version, a.rules->version);
}

#endif
