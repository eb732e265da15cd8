/* Draws a body by filling in the outlines that collide. */
#ifndef LINE_ART_PROPS_H
#define LINE_ART_PROPS_H

#include "paint/canvas.h"
#include "physics/body.h"

/* `shift` is how far the body has swung. For `threaded`, see body_looks.h. A
 * body whose look has no `fill` is left out. */
void prop_stroke(struct canvas *canvas, const struct body *body, double shift,
                 bool threaded);

#endif
