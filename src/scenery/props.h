/* Gates, gongs, drums, canopies, lanterns and rings, drawn from the outlines
 * that collide. */
#ifndef SCENERY_PROPS_H
#define SCENERY_PROPS_H

#include "paint/paint.h"
#include "physics/body.h"

/*
 * Not for a pot, a screen or rafters. Solid on a surface, or in characters if
 * `paint` is NULL. `shift` is how far it has swung, and `taken` that an arrow
 * has threaded this ring.
 */
void prop_draw(struct canvas *canvas, struct surface *paint,
               const struct body *body, double shift, bool taken);

#endif
