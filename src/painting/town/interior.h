/* The light in the room and the hall. */
#ifndef PAINTING_TOWN_INTERIOR_H
#define PAINTING_TOWN_INTERIOR_H

#include "painting/easel.h"

/* How a thing that has this colour at noon looks indoors at the view's hour. */
colour indoor_colour(const struct easel *easel, colour at_noon);
/* Adds a lamp's light to what has been painted, which keeps its pattern. */
void lamplight_paint(const struct easel *easel, struct point centre,
                     double radius_x, double radius_y, double strength);

#endif
