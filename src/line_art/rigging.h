/*
 * Draws what belongs to a body but stops no arrow: cords, tassels and the far
 * side of a circle. They are always dotted, so that they never seem solid.
 */
#ifndef LINE_ART_RIGGING_H
#define LINE_ART_RIGGING_H

#include "paint/canvas.h"
#include "physics/field.h"

/* A body being rigged. Give its knots and tassels unswung: `shift` is added. */
struct rig {
    struct canvas *canvas;
    const struct field *field;
    const struct body *body;
    double shift;  /* how far the body has swung */
    bool threaded; /* whether an arrow has passed through it */
};

/* Draws a dotted line, which shows only on blank cells and among other dots. */
void rigging_thread(struct canvas *canvas, struct point from, struct point to,
                    enum ink ink);
/* Draws a cord from a knot up to whatever is above `hook_x`. */
void rigging_cord(const struct rig *rig, struct point knot, double hook_x);
void rigging_tassel(const struct rig *rig, double x, double top);
/*
 * Draws an oval around the body's place, with `along` as its long half-axis.
 * `roundness` is the short axis over the long. The part within `solid` units of
 * the long axis is left out, since the body is there.
 */
void rigging_oval(const struct rig *rig, struct point along, double roundness,
                  double solid, enum ink ink);

#endif
