/* Paints solid shapes on a surface. Places and sizes are in world units: the
 * world is 1600 wide and 840 high, and y counts up from the floor. */
#ifndef PAINT_PAINT_H
#define PAINT_PAINT_H

#include "paint/surface.h"

/* This distance lies past the edge of any window. */
#define FAR 20000

/* The middle of a pixel, in the world. Pixels count from the top left. */
struct point paint_pixel_centre(const struct surface *paint, int x, int y);
/* The width and height of a pixel, in world units. */
struct point paint_pixel_size(const struct surface *paint);
void paint_pixel(struct surface *paint, int x, int y, enum ink ink);
/* Paints the one pixel that holds the point. */
void paint_speck(struct surface *paint, struct point at, enum ink ink);
/* Paints an unbroken line, one pixel thick. */
void paint_line(struct surface *paint, struct point from, struct point to,
                enum ink ink);
/* Paints a box, thickened if it would be too thin to see. */
void paint_box(struct surface *paint, double left, double bottom, double right,
               double top, enum ink ink);
void paint_oval(struct surface *paint, struct point centre, double radius_x,
                double radius_y, enum ink ink);
void paint_polygon(struct surface *paint, const struct point *points, int count,
                   enum ink ink);
/* `widest_at` (from the stem) and `half_width` are fractions of the length. */
void paint_leaf(struct surface *paint, struct point stem, struct point tip,
                double widest_at, double half_width, enum ink ink);
/* Paints a brush stroke with round ends through the points. */
void paint_path(struct surface *paint, const struct point *points, int count,
                double width, enum ink ink);

#endif
