/* Small bright things that fly about. `part` goes from 0 to 1 over their life.
 */
#ifndef PAINT_SPARKS_H
#define PAINT_SPARKS_H

#include "paint/paint.h"

/* Each takes a NULL surface where the canvas is drawn in lines. */
void spark_draw(struct canvas *canvas, struct surface *paint, struct point at,
                char ascii, enum ink ink);
/* They spring up from a point, and fall. */
void sparks_fountain(struct canvas *canvas, struct surface *paint,
                     struct point from, int count, double reach, double part,
                     enum ink ink);
/* A firework: a ring that widens and sinks. */
void sparks_burst(struct canvas *canvas, struct surface *paint,
                  struct point centre, double reach, double part, enum ink ink);
/* The sound of the pot, as arcs that spread to each side. */
void sparks_chime(struct canvas *canvas, struct surface *paint,
                  struct point centre, int arcs, double part);

#endif
