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
    bool has_twists; /* see enum twist; without twists, nothing moves */
};

/* The rulebook lists every set, newest first, and ends with NULL. */
extern const struct rules *const rulebook[];

/* Returns the rules that a new match is played by. */
const struct rules *rules_newest(void);
/* Returns NULL if no set has this version. */
const struct rules *rules_find(int version);

#endif
