/* Draws a prop (an obstacle, ring or the like) by filling in its outlines. */
#ifndef SCENERY_PROPS_H
#define SCENERY_PROPS_H

#include "paint/paint.h"
#include "physics/body.h"

/* Paints the body, or draws it in characters if `paint` is NULL. `shift` is how
 * far it has swung to the right, in world units. `threaded` says that an arrow
 * has passed through it. It draws nothing if body_looks has no `fill`. */
void prop_draw(struct canvas *canvas, struct surface *paint,
               const struct body *body, double shift, bool threaded);

#endif
