/* Draws the parts of a hanging obstacle (a body) that stop no arrow: cords,
 * tassels and the far side of a ring. Dots keep them from looking solid. */
#ifndef LINE_ART_RIGGING_H
#define LINE_ART_RIGGING_H

#include "paint/canvas.h"
#include "physics/field.h"

/* A rig is the body whose cords are being drawn. Give points in world units, as
 * if the body had not swung: the functions that take a rig add `shift`. */
struct rig {
    struct canvas *canvas;
    const struct field *field;
    const struct body *body;
    double shift;  /* how far the body has swung to the right */
    bool threaded; /* whether an arrow has passed through it */
    int province;  /* whose stone a rock is made of */
};

/* Draws a dotted line, which shows only on blank cells and among other dots. */
void rigging_thread(struct canvas *canvas, struct point from, struct point to,
                    enum ink ink);
/* Draws a cord from `knot` up to whatever is overhead at x = `hook_x`. */
void rigging_cord(const struct rig *rig, struct point knot, double hook_x);
/* Draws a bough at the top of the window, if the body hangs from the sky. */
void rigging_bough(const struct rig *rig);
void rigging_tassel(const struct rig *rig, double x, double top);
/*
 * Draws an oval around the body's place, with `along` as its long half-axis.
 * `roundness` is the short axis over the long. The part within `solid` units of
 * the long axis is left out, since the body is there.
 */
void rigging_oval(const struct rig *rig, struct point along, double roundness,
                  double solid, enum ink ink);

#endif
