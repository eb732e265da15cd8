/* Lists the different ways to get an arrow into a pot, such as "through the
 * gate into the second pot's mouth", each with its easiest throw. */
#ifndef RULES_WAYS_H
#define RULES_WAYS_H

#include "rules/attempt.h"

#define MOST_WAYS 96

/* Two throws take the same way if they land in the same kind of opening of the
 * same pot, through the same gates and rings, after as many bounces off gongs
 * and drums (counting up to two). */
struct way {
    struct attempt attempt; /* released halfway through `window` */
    struct flight flight;
    int window; /* for how many steps (1/60 s) a release takes this way */
};

/* A zeroed list is empty. */
struct ways {
    int count;
    struct way way[MOST_WAYS];
};

/* Tries every power that a timed throw can have, at one angle in tenths of a
 * degree, with the power meter starting at the moment `field->step`. Adds each
 * new way, and replaces a known one if the new window is longer. */
void ways_survey(struct ways *ways, const struct field *field,
                 const struct meter *meter, int angle_tenths);
/* Whether `a` is at least as good as `b` for any trial's awards: it lands in
 * the same pot, in an ear (a tube beside the mouth) if `b` does, through every
 * gate and ring that `b` passes through, and after at least as many bounces off
 * gongs and drums (counting up to two). */
bool way_covers(const struct way *a, const struct way *b);

#endif
