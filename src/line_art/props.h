/* Draws a prop, which is any obstacle, by filling the outlines that arrows
 * hit. */
#ifndef LINE_ART_PROPS_H
#define LINE_ART_PROPS_H

#include "paint/canvas.h"
#include "physics/body.h"

/*
 * `shift` is how far the body has swung to the right, in world units, and
 * `threaded` is whether an arrow has passed through it. A body that has no
 * `fill` in body_looks.h is left out.
 */
void prop_stroke(struct canvas *canvas, const struct body *body, double shift,
                 bool threaded, int province);

#endif
