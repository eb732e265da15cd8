/* Gates, gongs, drums, canopies, lanterns and rings, drawn from the outlines
 * that collide. */
#ifndef SCENERY_PROPS_H
#define SCENERY_PROPS_H

#include "physics/body.h"
#include "view/paint.h"

/* `shift` is how far it has swung, and `taken` that an arrow has threaded this
 * ring. */
void prop_paint(struct surface *paint, const struct body *body, double shift,
                bool taken);
void prop_outline(struct canvas *canvas, const struct body *body, double shift,
                  bool taken);

#endif
