/* A sine-like motion to and fro, of a hanging object or of a gusting wind. Time
 * is counted in steps of 1/60 s. */
#ifndef PHYSICS_SWING_H
#define PHYSICS_SWING_H

#include <stdbool.h>

#include "physics/fixed.h"

/* A swing that is all zero stands still. */
struct swing {
    /* The amplitude. For an object it is in world units (physics/fixed.h), and
     * for a gust in the unit of `wind` in physics/field.h. */
    int reach;
    int period; /* the steps that one whole cycle takes */
    int phase;  /* the per cent of a cycle that is done at step 0 */
};

/* Returns the offset from the middle, at most UNITS(reach) either way. A cycle
 * starts in the middle, moving towards positive offsets. Needs step >= 0. */
fixed swing_at(struct swing swing, int step);

static inline bool
swing_equal(struct swing a, struct swing b)
{
    return a.reach == b.reach && a.period == b.period && a.phase == b.phase;
}

#endif
