/*
 * What belongs to a body but stops no arrow: cords, tassels and the far side of
 * a circle. It is dotted in every look, so that it never seems solid.
 */
#ifndef SCENERY_RIGGING_H
#define SCENERY_RIGGING_H

#include "paint/canvas.h"
#include "physics/field.h"

/* It passes behind all but plain cells and other dots. */
void rigging_thread(struct canvas *canvas, struct point from, struct point to,
                    enum ink ink);
/* `shift` and `taken` are as for prop_draw(). */
void rigging_draw(struct canvas *canvas, const struct field *field,
                  const struct body *body, double shift, bool taken);

#endif
