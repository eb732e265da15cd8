#include "paint/paint.h"

#include <math.h>

#include "base/macros.h"

static double
pixel_dots(const struct surface *paint)
{
    return (double)DOTS_DOWN / paint->pixels_down;
}

static struct point
to_pixels(const struct surface *paint, struct point world)
{
    struct point dot = viewport_dot(&paint->canvas->viewport, world);

    return (struct point){dot.x, dot.y / pixel_dots(paint)};
}

struct point
paint_pixel_centre(const struct surface *paint, int x, int y)
{
    return viewport_world(
        &paint->canvas->viewport,
        (struct point){x + 0.5, (y + 0.5) * pixel_dots(paint)});
}

struct point
paint_pixel_size(const struct surface *paint)
{
    const struct viewport *viewport = &paint->canvas->viewport;

    return (struct point){1 / viewport->scale,
                          pixel_dots(paint) / viewport->scale_up};
}

/* The nearest boundary between pixels, within the picture. */
static int
snap(double place, int limit)
{
    return (int)(CLAMP(place, 0, limit) + 0.5);
}

static void
fill_span(struct surface *paint, int y, double left, double right, enum ink ink)
{
    surface_fill(paint, y, snap(left, paint->width), snap(right, paint->width),
                 ink);
}

void
paint_pixel(struct surface *paint, int x, int y, enum ink ink)
{
    surface_fill(paint, y, x, x + 1, ink);
}

void
paint_speck(struct surface *paint, struct point at, enum ink ink)
{
    struct point pixel = to_pixels(paint, at);

    paint_pixel(paint, (int)floor(pixel.x), (int)floor(pixel.y), ink);
}

void
paint_line(struct surface *paint, struct point from, struct point to,
           enum ink ink)
{
    struct point a = to_pixels(paint, from), b = to_pixels(paint, to);
    int steps = (int)ceil(fmax(fmax(fabs(b.x - a.x), fabs(b.y - a.y)), 1));

    for (int i = 0; i <= steps; i++)
        paint_pixel(paint, (int)floor(a.x + (b.x - a.x) * i / steps),
                    (int)floor(a.y + (b.y - a.y) * i / steps), ink);
}

/* In ASCII a cell has one colour, so a thin thing must fill it to be seen. */
static double
thinnest(const struct surface *paint)
{
    return paint->canvas->display.unicode ? 1 : 2;
}

void
paint_box(struct surface *paint, double left, double bottom, double right,
          double top, enum ink ink)
{
    struct point a = to_pixels(paint, (struct point){left, top});
    struct point b = to_pixels(paint, (struct point){right, bottom});
    int end = snap(fmax(b.y, a.y + thinnest(paint)), paint->height);

    for (int y = snap(a.y, paint->height); y < end; y++)
        fill_span(paint, y, a.x, fmax(b.x, a.x + thinnest(paint)), ink);
}

void
paint_oval(struct surface *paint, struct point centre, double radius_x,
           double radius_y, enum ink ink)
{
    struct point middle = to_pixels(paint, centre);
    struct point pixel = paint_pixel_size(paint);
    double across = radius_x / pixel.x, down = radius_y / pixel.y;
    int end = snap(middle.y + down, paint->height);

    for (int y = snap(middle.y - down, paint->height); y < end; y++) {
        double height = (y + 0.5 - middle.y) / down;
        double half = across * sqrt(fmax(1 - height * height, 0));

        fill_span(paint, y, middle.x - half, middle.x + half, ink);
    }
}

static void
fill_polygon_row(struct surface *paint, const struct point *points, int count,
                 int y, enum ink ink)
{
    double level = paint_pixel_centre(paint, 0, y).y, crossings[32];
    int found = 0;

    for (int i = 0; i < count && found < COUNT(crossings); i++) {
        struct point a = points[i], b = points[i + 1 < count ? i + 1 : 0];

        if ((a.y <= level) == (b.y <= level))
            continue;

        struct point on = {a.x + (b.x - a.x) * (level - a.y) / (b.y - a.y),
                           level};
        double x = to_pixels(paint, on).x;
        int place = found++;

        for (; place > 0 && crossings[place - 1] > x; place--)
            crossings[place] = crossings[place - 1];
        crossings[place] = x;
    }
    for (int i = 0; i + 1 < found; i += 2)
        fill_span(paint, y, crossings[i], crossings[i + 1], ink);
}

void
paint_polygon(struct surface *paint, const struct point *points, int count,
              enum ink ink)
{
    struct point top = points[0], bottom = points[0];

    for (int i = 1; i < count; i++) {
        top.y = GREATER(top.y, points[i].y);
        bottom.y = LESSER(bottom.y, points[i].y);
    }

    int end = snap(to_pixels(paint, bottom).y, paint->height);

    for (int y = snap(to_pixels(paint, top).y, paint->height); y < end; y++)
        fill_polygon_row(paint, points, count, y, ink);
}

void
paint_path(struct surface *paint, const struct point *points, int count,
           double width, enum ink ink)
{
    struct point pixel = paint_pixel_size(paint);
    /* The stroke is at least a pixel thick, so that it never breaks up. */
    double wide = fmax(width, pixel.x) / 2, high = fmax(width, pixel.y) / 2;

    for (int i = 1; i < count; i++) {
        struct point a = points[i - 1], b = points[i];
        double length = fmax(hypot(b.x - a.x, b.y - a.y), 1);
        struct point side = {(a.y - b.y) / length * wide,
                             (b.x - a.x) / length * high};
        struct point corners[] = {{a.x + side.x, a.y + side.y},
                                  {b.x + side.x, b.y + side.y},
                                  {b.x - side.x, b.y - side.y},
                                  {a.x - side.x, a.y - side.y}};

        paint_polygon(paint, corners, COUNT(corners), ink);
        paint_oval(paint, a, wide, high, ink);
        paint_oval(paint, b, wide, high, ink);
    }
}

void
paint_leaf(struct surface *paint, struct point stem, struct point tip,
           double widest_at, double half_width, enum ink ink)
{
    struct point along = {tip.x - stem.x, tip.y - stem.y};
    struct point belly = {stem.x + widest_at * along.x,
                          stem.y + widest_at * along.y};
    struct point side = {-half_width * along.y, half_width * along.x};
    const struct point blade[] = {stem,
                                  {belly.x + side.x, belly.y + side.y},
                                  tip,
                                  {belly.x - side.x, belly.y - side.y}};

    paint_polygon(paint, blade, COUNT(blade), ink);
}
