/* Solid things, in world units, on a surface. */
#ifndef PAINT_PAINT_H
#define PAINT_PAINT_H

#include "paint/surface.h"

/* Past the edge of any window. */
#define FAR 20000

/* The middle of a pixel, in the world. */
struct point paint_pixel_centre(const struct surface *paint, int x, int y);
/* Its width and its height, in units. */
struct point paint_pixel_size(const struct surface *paint);
void paint_pixel(struct surface *paint, int x, int y, enum ink ink);
/* The one pixel that holds the point. */
void paint_speck(struct surface *paint, struct point at, enum ink ink);
/* One pixel thick, and never broken. */
void paint_line(struct surface *paint, struct point from, struct point to,
                enum ink ink);
/* Never too thin to be seen. */
void paint_box(struct surface *paint, double left, double bottom, double right,
               double top, enum ink ink);
void paint_oval(struct surface *paint, struct point centre, double radius_x,
                double radius_y, enum ink ink);
void paint_polygon(struct surface *paint, const struct point *points, int count,
                   enum ink ink);
/* Widest at `widest_at`. Both that and `half_width` are shares of its length.
 */
void paint_leaf(struct surface *paint, struct point stem, struct point tip,
                double widest_at, double half_width, enum ink ink);
/* A brush stroke. */
void paint_path(struct surface *paint, const struct point *points, int count,
                double width, enum ink ink);

#endif
