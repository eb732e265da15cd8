/* What the room and the hall share: their light, flames, smoke and floors. */
#ifndef PAINTING_TOWN_INTERIOR_H
#define PAINTING_TOWN_INTERIOR_H

#include "painting/easel.h"

/* How a thing that has this colour at noon looks indoors at the view's hour. */
colour indoor_colour(const struct easel *easel, colour at_noon);
/* Gives an easel that paints the landscape smaller, with its origin moved to
 * `origin`, between `left` and `right` and no higher than `top`. */
struct easel easel_outside(const struct easel *easel, struct point origin,
                           double scale, double left, double right, double top);

/* Adds a lamp's light to what has been painted, which keeps its pattern. */
void lamplight_paint(const struct easel *easel, struct point centre,
                     double radius_x, double radius_y, double strength);
/* Paints a thread of incense smoke that rises from the brush's origin. */
void smoke_paint(const struct easel *easel, struct brush brush, double height);
/* Makes the floor below `edge` mirror what stands above it. */
void floor_polish(const struct easel *easel, double edge, double shine);

#endif
