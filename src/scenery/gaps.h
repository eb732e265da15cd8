/* Finds free space among the bodies (pots and obstacles), for decorations that
 * stop no arrow. Lengths are in world units (see paint/viewport.h). */
#ifndef SCENERY_GAPS_H
#define SCENERY_GAPS_H

#include "paint/viewport.h"
#include "physics/field.h"

/* Whether a box on the floor, centred on `x`, is clear of bodies. */
bool gap_on_floor(const struct field *field, int x, int half_width, int height);
/*
 * Returns the height at which a cord that goes up from `knot` ends. It ends
 * under the nearest solid body that does not swing, or else at the height
 * `sky`, or higher if the cord would be under 360 units long.
 */
double gap_for_cord(const struct field *field, struct point knot, double sky);

#endif
