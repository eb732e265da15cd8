/* The light in the two indoor backgrounds, the room and the hall. */
#ifndef PAINTING_TOWN_INTERIOR_H
#define PAINTING_TOWN_INTERIOR_H

#include "painting/easel.h"

/* How a thing that has this colour at noon looks indoors at the view's hour. */
colour indoor_colour(const struct easel *easel, colour at_noon);
/*
 * Brightens what has been painted in an oval round a lamp. The light fades to
 * nothing at the oval's edge, and `strength` is the gain at its centre, where 0
 * changes nothing. The ink look has no lamplight.
 */
void lamplight_paint(const struct easel *easel, struct point centre,
                     double radius_x, double radius_y, double strength);

#endif
