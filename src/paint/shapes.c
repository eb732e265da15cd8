#include "paint/shapes.h"

#include <math.h>

#define OVAL_SIDES 36
/* A curve is drawn as this many straight pieces between two of its points. */
#define PIECES 6
#define MOST_TRACED (MOST_CURVE_POINTS * PIECES)

/* The size of a sample, or of a pixel if the brush paints those. */
static struct point
finest(struct brush brush)
{
    struct point pixel = brush_pixel(brush);

    return brush.in_pixels
               ? pixel
               : (struct point){pixel.x / PIXEL_ACROSS, pixel.y / PIXEL_DOWN};
}

void
paint_box(struct brush brush, double left, double bottom, double right,
          double top, const struct fill *fill)
{
    struct point least = finest(brush);
    double wider = fmax(least.x - fabs(right - left), 0) / 2,
           higher = fmax(least.y - fabs(top - bottom), 0) / 2;
    struct point low = {fmin(left, right) - wider, fmin(bottom, top) - higher},
                 high = {fmax(left, right) + wider, fmax(bottom, top) + higher};

    paint_polygon(brush, POINTS(low, {low.x, high.y}, high, {high.x, low.y}),
                  fill);
}

void
paint_oval(struct brush brush, double x, double y, double radius_x,
           double radius_y, const struct fill *fill)
{
    const double c = cos(2 * M_PI / OVAL_SIDES), s = sin(2 * M_PI / OVAL_SIDES);
    struct point corners[OVAL_SIDES], out = {1, 0};

    for (int i = 0; i < OVAL_SIDES; i++) {
        corners[i] = (struct point){x + radius_x * out.x, y + radius_y * out.y};
        out = (struct point){c * out.x - s * out.y, s * out.x + c * out.y};
    }
    paint_polygon(brush, corners, OVAL_SIDES, fill);
}

double
spline(double a, double b, double c, double d, double t)
{
    return b +
           t / 2 *
               (c - a +
                t * (2 * a - 5 * b + 4 * c - d + t * (3 * (b - c) + d - a)));
}

/* Turns a curve into straight pieces, and returns the number of their ends. */
static int
trace(const struct point *points, int count, bool closed,
      struct point traced[MOST_TRACED])
{
    int length = 0;

    count = LESSER(count, MOST_CURVE_POINTS);
    for (int i = 0; i < count; i++) {
        struct point p[4];

        for (int j = 0; j < 4; j++)
            p[j] = points[closed ? (i + j - 1 + count) % count
                                 : CLAMP(i + j - 1, 0, count - 1)];
        if (p[1].x == p[2].x && p[1].y == p[2].y)
            continue;
        for (int piece = 0; piece < PIECES; piece++) {
            double t = (double)piece / PIECES;

            traced[length++] =
                (struct point){spline(p[0].x, p[1].x, p[2].x, p[3].x, t),
                               spline(p[0].y, p[1].y, p[2].y, p[3].y, t)};
        }
    }
    if (!closed)
        traced[length++] = points[count - 1];
    return length;
}

void
paint_curve(struct brush brush, const struct point *points, int count,
            const struct fill *fill)
{
    struct point traced[MOST_TRACED];

    paint_polygon(brush, traced, trace(points, count, true, traced), fill);
}

void
paint_stroke(struct brush brush, const struct point *points, int count,
             double first_width, double last_width, const struct fill *fill)
{
    struct point spine[MOST_TRACED], outline[2 * MOST_TRACED];
    struct point least = finest(brush);
    int length = trace(points, count, false, spine);

    for (int i = 0; i < length && length > 1; i++) {
        struct point a = spine[GREATER(i - 1, 0)],
                     b = spine[LESSER(i + 1, length - 1)];
        double run = fmax(hypot(b.x - a.x, b.y - a.y), 1e-9);
        double width =
            first_width + (last_width - first_width) * i / (length - 1);
        struct point side = {(a.y - b.y) / run * fmax(width, least.x) / 2,
                             (b.x - a.x) / run * fmax(width, least.y) / 2};

        outline[i] = (struct point){spine[i].x + side.x, spine[i].y + side.y};
        outline[2 * length - 1 - i] =
            (struct point){spine[i].x - side.x, spine[i].y - side.y};
    }
    if (length > 1)
        paint_polygon(brush, outline, 2 * length, fill);
}

void
paint_leaf(struct brush brush, struct point stem, struct point tip,
           double width, const struct fill *fill)
{
    struct point along = {tip.x - stem.x, tip.y - stem.y};
    double half = width / 2 / fmax(hypot(along.x, along.y), 1e-9);
    struct point belly = {stem.x + 0.4 * along.x, stem.y + 0.4 * along.y};
    struct point side = {-half * along.y, half * along.x};

    paint_curve(brush,
                POINTS(stem, {belly.x + side.x, belly.y + side.y}, tip, tip,
                       {belly.x - side.x, belly.y - side.y}),
                fill);
}

void
paint_glow(struct brush brush, double x, double y, double radius_x,
           double radius_y, colour c, double opacity)
{
    paint_oval(brush, x, y, radius_x, radius_y,
               OUTWARDS(x, y, radius_x, radius_y, see_through(c, opacity),
                        see_through(c, opacity * 0.72),
                        see_through(c, opacity * 0.36),
                        see_through(c, opacity * 0.1), see_through(c, 0)));
}

void
paint_pixel_line(struct brush brush, struct point from, struct point to,
                 colour c)
{
    struct point a = brush_to_samples(&brush, from),
                 b = brush_to_samples(&brush, to);
    int steps = (int)ceil(fmax(
        fmax(fabs(b.x - a.x) / PIXEL_ACROSS, fabs(b.y - a.y) / PIXEL_DOWN), 1));

    brush.origin = (struct point){0, 0};
    brush.x_step = (struct point){PIXEL_ACROSS, 0};
    brush.y_step = (struct point){0, PIXEL_DOWN};
    for (int i = 0; i <= steps; i++) {
        double x = floor((a.x + (b.x - a.x) * i / steps) / PIXEL_ACROSS),
               y = floor((a.y + (b.y - a.y) * i / steps) / PIXEL_DOWN);

        paint_polygon(brush,
                      POINTS({x, y}, {x + 1, y}, {x + 1, y + 1}, {x, y + 1}),
                      FLAT(c));
    }
}
