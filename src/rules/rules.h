/*
 * One set of rules. Stored games are only their inputs, so a released set never
 * changes: a new layout, meter or score makes a new set.
 */
#ifndef RULES_RULES_H
#define RULES_RULES_H

#include "rules/attempt.h"
#include "rules/layout.h"

struct rules {
    int version; /* as on a record's `rules` line */
    struct meter meter;
    int points[FEATS][CALLS];
    void (*lay_out)(int64_t seed, struct layout *layout);
    bool has_twists; /* and so things that move */
};

/* Every set, newest first, and then NULL. It is all that rulebook.c holds. */
extern const struct rules *const rulebook[];

/* What a new match is played by. */
const struct rules *rules_newest(void);
/* NULL if there is no such set. */
const struct rules *rules_find(int version);

#endif
