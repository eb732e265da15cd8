/* Motion to and fro, as a function of the step. */
#ifndef PHYSICS_SWING_H
#define PHYSICS_SWING_H

#include <stdbool.h>

#include "physics/fixed.h"

/* A swing that is all zero stands still. */
struct swing {
    int reach;  /* how far it goes to each side; for a body, in world units */
    int period; /* in steps */
    int phase;  /* in per cent of the period; at 0 it starts in the middle */
};

/* The offset at a step, within UNITS(reach) either way. Needs step >= 0. */
fixed swing_at(struct swing swing, int step);

static inline bool
swing_equal(struct swing a, struct swing b)
{
    return a.reach == b.reach && a.period == b.period && a.phase == b.phase;
}

#endif
