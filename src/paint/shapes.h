/* The shapes that a brush paints. Places and sizes are in the brush's units.
 * A curve passes through all its points; give one twice to make a corner. */
#ifndef PAINT_SHAPES_H
#define PAINT_SHAPES_H

#include "paint/brush.h"

/* A curve may have this many points. */
#define MOST_CURVE_POINTS 40

/* Interpolates from `b`, where `t` is 0, to `c`, where it is 1, on the
 * Catmull-Rom spline through the four values. */
double spline(double a, double b, double c, double d, double t);

/* A box is widened to at least one sample each way, or one pixel if the brush
 * paints whole pixels, so that it cannot vanish. */
void paint_box(struct brush brush, double left, double bottom, double right,
               double top, const struct fill *fill);
void paint_oval(struct brush brush, double x, double y, double radius_x,
                double radius_y, const struct fill *fill);
/* Fills a smooth closed curve. */
void paint_curve(struct brush brush, const struct point *points, int count,
                 const struct fill *fill);
/* Paints a stroke along an open curve. Its width goes smoothly from the first
 * to the last, but never gets so thin that it breaks up. */
void paint_stroke(struct brush brush, const struct point *points, int count,
                  double first_width, double last_width,
                  const struct fill *fill);
/* Paints a blade that is pointed at both ends. */
void paint_leaf(struct brush brush, struct point stem, struct point tip,
                double width, const struct fill *fill);
/* Paints light or mist that has this opacity at its centre, and fades out. */
void paint_glow(struct brush brush, double x, double y, double radius_x,
                double radius_y, colour c, double opacity);
/* Paints an unbroken line of whole pixels, which may be a single one. */
void paint_pixel_line(struct brush brush, struct point from, struct point to,
                      colour c);

#endif
