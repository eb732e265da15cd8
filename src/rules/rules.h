/* One version of the rules. A stored game holds only its seed and throws, and
 * is scored by playing it again, so a released version must never change. */
#ifndef RULES_RULES_H
#define RULES_RULES_H

#include "rules/attempt.h"
#include "rules/layout.h"

struct rules {
    int version; /* from 1; a stored game names its rules by this */
    struct meter meter;
    int points[FEATS][CALLS]; /* by what was achieved, and what was aimed at */
    /* Generates the pots, obstacles and wind for every arrow of a match. */
    void (*lay_out)(int64_t seed, struct layout *layout);
    /* Whether each round has a special difficulty (enum twist). If not, there
     * are no swinging objects and no gusts. */
    bool has_twists;
    bool has_fine_ways; /* a fine way need not be an ear; see enum fine_way */
};

/* Every version, newest first, and then NULL. */
extern const struct rules *const rulebook[];

/* Returns the rules that a new match is played by. */
const struct rules *rules_newest(void);
/* Returns NULL if there is no such version. */
const struct rules *rules_find(int version);

#endif
