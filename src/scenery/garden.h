/* The night garden, which is also the background of the courtyard and title. */
#ifndef SCENERY_GARDEN_H
#define SCENERY_GARDEN_H

#include "scenery/scenery.h"

#define GARDEN_WALL_TOP 120 /* in world units */

/* These are the three functions of a struct scenery; see scenery.h. */
void garden_paint(struct surface *paint, const struct field *field);
void garden_dress(struct canvas *canvas, const struct field *field);
void garden_stroke(struct canvas *canvas, const struct field *field);

#endif
