/* Lists the ways into a field's pots, each with its most forgiving throw. */
#ifndef RULES_WAYS_H
#define RULES_WAYS_H

#include "rules/attempt.h"

#define MOST_WAYS 96

/* Two throws take the same way if they agree in call and course. */
struct way {
    struct attempt attempt; /* released in the middle of the window */
    struct flight flight;
    int window; /* the length of its band (band.h), in steps */
};

/* A zeroed list is empty. */
struct ways {
    int count;
    struct way way[MOST_WAYS];
};

/* Adds the ways at one angle, for a charge that begins at the field's step. */
void ways_survey(struct ways *ways, const struct field *field,
                 const struct meter *meter, int angle_tenths);
/* Whether `a` counts towards every seal that `b` counts towards. */
bool way_covers(const struct way *a, const struct way *b);

#endif
