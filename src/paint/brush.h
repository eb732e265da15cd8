/*
 * A brush fills polygons on a surface. It starts out in the world's units, with
 * y up, and a copy can be moved, scaled and turned, so that a tree or a head is
 * described once around its own origin. shapes.h has the other shapes.
 */
#ifndef PAINT_BRUSH_H
#define PAINT_BRUSH_H

#include <math.h>

#include "paint/fill.h"
#include "paint/surface.h"

/* A pixel is a quarter of a cell, or a sixth if the terminal draws sextants. It
 * is this many samples (see blocks.h) in size. */
#define PIXEL_ACROSS 2
#define PIXEL_DOWN 4

/* Spreads points into two arguments, an array and its length. */
#define POINTS(...)                                                            \
    (const struct point[]){__VA_ARGS__}, COUNT(((struct point[]){__VA_ARGS__}))

struct brush {
    struct surface *surface;
    /* In samples: where the origin is, and how far one unit of x and y goes. */
    struct point origin, x_step, y_step;
    /* The role (see fit.h) that the brush gives to the samples it paints. Where
     * the paint is at least half transparent, a sample keeps its old role. */
    enum role role;
    /* Whether to paint only whole pixels. The blocks can show those exactly,
     * so a small thing keeps its shape. */
    bool in_pixels;
    bool behind_pot; /* whether to leave alone a pot's samples, and water's */
};

struct brush brush_for_world(struct surface *surface);
/* Each of these returns a changed copy. brush_at() moves the origin to (x, y).
 * A negative scale mirrors, and an angle is in radians. */
struct brush brush_at(struct brush brush, double x, double y);
struct brush brush_scaled(struct brush brush, double across, double up);
struct brush brush_turned(struct brush brush, double anticlockwise);
struct brush brush_as(struct brush brush, enum role role);
struct brush brush_in_pixels(struct brush brush);

/* These convert between the brush's units and samples from the top left. */
static inline struct point
brush_to_samples(const struct brush *brush, struct point at)
{
    return (struct point){
        brush->origin.x + at.x * brush->x_step.x + at.y * brush->y_step.x,
        brush->origin.y + at.x * brush->x_step.y + at.y * brush->y_step.y};
}

static inline struct point
brush_from_samples(const struct brush *brush, struct point place)
{
    struct point u = brush->x_step, v = brush->y_step;
    double x = place.x - brush->origin.x, y = place.y - brush->origin.y;
    double area = u.x * v.y - u.y * v.x;

    return (struct point){(x * v.y - y * v.x) / area,
                          (y * u.x - x * u.y) / area};
}

/* The width and height of a pixel in the brush's units. In an 80 x 24 window a
 * pixel is 10 by 20 world units, or 10 by 13 with sextants. */
struct point brush_pixel(struct brush brush);
/* Returns the corner of a pixel that is nearest to `at`. */
struct point brush_snap(struct brush brush, struct point at);
/* Returns the colour painted so far at a place. For a place outside the window,
 * it is the colour at the nearest edge. */
colour brush_colour_at(struct brush brush, struct point at);

/* Fills a polygon. Its edges may cross, and an area that they enclose twice is
 * painted only once. */
void paint_polygon(struct brush brush, const struct point *points, int count,
                   const struct fill *fill);

/* Shaders call this at each sample, where hypot() would be much slower. */
static inline double
length_of(double x, double y)
{
    return sqrt(x * x + y * y);
}

#endif
