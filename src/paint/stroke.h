/*
 * Draws thin lines, placed in world units, as braille dots or ASCII characters.
 * They skip any cell whose tag is set (see canvas.h), such as a pot or a
 * button.
 */
#ifndef PAINT_STROKE_H
#define PAINT_STROKE_H

#include "paint/canvas.h"
#include "physics/body_kinds.h"

#define BRAILLE 0x2800U /* the braille character with no dots */

/* Draws one braille dot, which needs Unicode. x and y count dots from the top
 * left, 2 x 4 to a cell. */
void stroke_grid_dot(struct canvas *canvas, int x, int y, enum ink ink);
/* Draws a braille dot, or `ascii` without Unicode, in a cell that is blank
 * or nearly so. */
void stroke_speck(struct canvas *canvas, struct point at, char ascii,
                  enum ink ink);
/* Calls stroke_speck() at random places, which `seed` decides. */
void stroke_scatter(struct canvas *canvas, struct bounds area, int count,
                    uint64_t seed, enum ink ink);
/* Draws a glyph, and returns its cell, or NULL if tagged or off the grid. */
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
