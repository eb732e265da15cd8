/*
 * Thin things, in world units: braille dots, or slanted characters in ASCII.
 * They pass behind any cell with a tag.
 */
#ifndef PAINT_STROKE_H
#define PAINT_STROKE_H

#include "paint/canvas.h"

#define BRAILLE 0x2800U

/* A dot by its place on the grid; for Unicode only. */
void stroke_grid_dot(struct canvas *canvas, int x, int y, enum ink ink);
/* A dot that disturbs nothing: it shows only on plain ground. */
void stroke_speck(struct canvas *canvas, struct point at, char ascii,
                  enum ink ink);
/* Returns its cell, or NULL if it is hidden. */
struct cell *stroke_glyph(struct canvas *canvas, struct point at,
                          uint32_t glyph, enum ink ink);
void stroke_line(struct canvas *canvas, struct point from, struct point to,
                 enum ink ink);
void stroke_path(struct canvas *canvas, const struct point *points, int count,
                 enum ink ink);
void stroke_box(struct canvas *canvas, double left, double bottom, double right,
                double top, enum ink ink);
void stroke_oval(struct canvas *canvas, struct point centre, double radius_x,
                 double radius_y, enum ink ink);

#endif
