/* Draws a body by filling in the outlines that collide. */
#ifndef SCENERY_PROPS_H
#define SCENERY_PROPS_H

#include "paint/paint.h"
#include "physics/body.h"

/*
 * Paints the body, or draws it in characters if `paint` is NULL. `shift` is how
 * far it has swung. For `threaded`, see body_looks.h. A body whose look has no
 * `fill` is left out.
 */
void prop_draw(struct canvas *canvas, struct surface *paint,
               const struct body *body, double shift, bool threaded);

#endif
