/*
 * Draws sparks, in characters if `paint` is NULL. `part` is how much of their
 * life has passed, from 0 to 1. `reach` is how far they fly, in world units.
 */
#ifndef PAINT_SPARKS_H
#define PAINT_SPARKS_H

#include "paint/paint.h"

/* Draws one spark, as `ascii` if `paint` is NULL. A '.' is painted smaller. */
void spark_draw(struct canvas *canvas, struct surface *paint, struct point at,
                char ascii, enum ink ink);
/* Draws sparks that spring up from a point and fall. */
void sparks_fountain(struct canvas *canvas, struct surface *paint,
                     struct point from, int count, double reach, double part,
                     enum ink ink);
/* Draws a firework: a ring of sparks that widens and sinks. */
void sparks_burst(struct canvas *canvas, struct surface *paint,
                  struct point centre, double reach, double part, enum ink ink);
/* Draws `arcs` arcs that spread to each side, to show the pot ringing. */
void sparks_chime(struct canvas *canvas, struct surface *paint,
                  struct point centre, int arcs, double part);

#endif
