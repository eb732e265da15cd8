/* The near ground of an outdoor venue, and the stones that lie on it. */
#ifndef PAINTING_LAND_GROUND_H
#define PAINTING_LAND_GROUND_H

#include "painting/easel.h"

/* The height of the terrace's far edge in the picture, in world units. */
#define TERRACE_EDGE 20

/* Returns how ground whose daytime colour is `by_day` looks in the easel's
 * light. In winter it is snow. */
colour ground_colour(const struct easel *easel, colour by_day);
/* Paints flagstones from the height `far_edge` down to the window's bottom. */
void ground_paint_paving(const struct easel *easel, double far_edge,
                         colour by_day);
/* Paints the terrace, a strip of level ground at the players' feet, and
 * darkness below it. */
void ground_paint_terrace(const struct easel *easel, colour by_day);
/* Paints a mossy boulder that is twice as wide as it is high. */
void ground_paint_boulder(const struct easel *easel, struct point foot,
                          double height);

#endif
