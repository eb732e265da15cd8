/* The night garden, which the courtyard and the title build on. */
#ifndef VIEW_GARDEN_H
#define VIEW_GARDEN_H

#include "view/stage.h"

void garden_paint(struct paint *paint, const struct field *field);
void garden_dress(struct canvas *canvas, const struct field *field);
void garden_outline(struct canvas *canvas, const struct field *field);

#endif
