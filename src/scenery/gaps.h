/* Finds free space among the bodies (pots and obstacles), for decorations that
 * stop no arrow. Lengths are in world units (see paint/viewport.h). */
#ifndef SCENERY_GAPS_H
#define SCENERY_GAPS_H

#include "paint/viewport.h"
#include "physics/field.h"

/* Whether a box on the floor, centred on `x`, is clear of bodies. */
bool gap_on_floor(const struct field *field, int x, int half_width, int height);
/* Returns the highest rock or water that lies under a place, or NULL. */
const struct body *gap_ground_under(const struct field *field, struct point at);
/* The height of that ground's top, or else 0. */
double gap_ground_height(const struct field *field, struct point at);
/* Whether a pot stands on water, and so needs a raft. */
bool gap_pot_is_afloat(const struct field *field, const struct pot *pot);
/* Whether a body hangs by cords that go up to the sky. If so, `x` is set to
 * their middle. */
bool gap_hangs_from_sky(const struct field *field, const struct body *body,
                        double *x);
/*
 * Returns the height at which a cord that goes up from `knot` ends. It ends
 * under the nearest solid body that does not swing, or else at the height
 * `sky`, or higher if the cord would be under 360 units long.
 */
double gap_for_cord(const struct field *field, struct point knot, double sky);

#endif
