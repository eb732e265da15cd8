/* Finds free space among the bodies, for things that stop no arrow. */
#ifndef SCENERY_GAPS_H
#define SCENERY_GAPS_H

#include "paint/viewport.h"
#include "physics/field.h"

/* Whether no body comes into a box that stands on the floor at `x`. */
bool gap_on_floor(const struct field *field, int x, int half_width, int height);
/* The height at which a cord that goes up from `knot` is hooked. That is under
 * the nearest body that holds still, or else no lower than `sky`. */
double gap_for_cord(const struct field *field, struct point knot, double sky);

#endif
