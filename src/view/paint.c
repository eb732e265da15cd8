#include "view/paint.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "base/macros.h"

/* A pixel is one dot wide and two high. */
#define PIXEL_DOTS 2.0
#define QUADRANTS 4

bool
paint_begin(struct paint *paint, struct canvas *canvas, enum ink ground)
{
    size_t size =
        (size_t)canvas->grid.cols * (size_t)canvas->grid.rows * QUADRANTS;

    *paint = (struct paint){canvas, 2 * canvas->grid.cols,
                            2 * canvas->grid.rows, malloc(size)};
    if (paint->pixels != NULL)
        memset(paint->pixels, (int)ground, size);
    return paint->pixels != NULL;
}

static struct point
to_pixels(const struct paint *paint, struct point world)
{
    struct point dot = viewport_dot(&paint->canvas->viewport, world);

    return (struct point){dot.x, dot.y / PIXEL_DOTS};
}

struct point
paint_pixel_centre(const struct paint *paint, int x, int y)
{
    return viewport_world(&paint->canvas->viewport,
                          (struct point){x + 0.5, (y + 0.5) * PIXEL_DOTS});
}

/* The nearest boundary between pixels, within the picture. */
static int
snap(double place, int limit)
{
    return (int)(CLAMP(place, 0, limit) + 0.5);
}

static void
fill_span(struct paint *paint, int y, double left, double right, enum ink ink)
{
    int first = snap(left, paint->width), end = snap(right, paint->width);

    if (y >= 0 && y < paint->height && first < end)
        memset(&paint->pixels[y * paint->width + first], (int)ink,
               (size_t)(end - first));
}

void
paint_pixel(struct paint *paint, int x, int y, enum ink ink)
{
    fill_span(paint, y, x, x + 1, ink);
}

/* In ASCII a cell has one colour, so a thin thing must fill it to be seen. */
static double
thinnest(const struct paint *paint)
{
    return paint->canvas->display.unicode ? 1 : 2;
}

void
paint_box(struct paint *paint, double left, double bottom, double right,
          double top, enum ink ink)
{
    struct point a = to_pixels(paint, (struct point){left, top});
    struct point b = to_pixels(paint, (struct point){right, bottom});
    int end = snap(fmax(b.y, a.y + thinnest(paint)), paint->height);

    for (int y = snap(a.y, paint->height); y < end; y++)
        fill_span(paint, y, a.x, fmax(b.x, a.x + thinnest(paint)), ink);
}

void
paint_oval(struct paint *paint, struct point centre, double radius_x,
           double radius_y, enum ink ink)
{
    struct point middle = to_pixels(paint, centre);
    double scale = paint->canvas->viewport.scale;
    double across = radius_x * scale, down = radius_y * scale / PIXEL_DOTS;
    int end = snap(middle.y + down, paint->height);

    for (int y = snap(middle.y - down, paint->height); y < end; y++) {
        double height = (y + 0.5 - middle.y) / down;
        double half = across * sqrt(fmax(1 - height * height, 0));

        fill_span(paint, y, middle.x - half, middle.x + half, ink);
    }
}

static void
fill_polygon_row(struct paint *paint, const struct point *points, int count,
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
paint_polygon(struct paint *paint, const struct point *points, int count,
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
paint_path(struct paint *paint, const struct point *points, int count,
           double width, enum ink ink)
{
    double pixel = 1 / paint->canvas->viewport.scale;
    /* No thinner than a pixel, so that the stroke never breaks up. */
    double wide = fmax(width, pixel) / 2,
           high = fmax(width, pixel * PIXEL_DOTS) / 2;

    for (int i = 1; i < count; i++) {
        struct point a = points[i - 1], b = points[i];
        double length = hypot(b.x - a.x, b.y - a.y);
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

static int
colour_distance(enum ink a, enum ink b)
{
    static const int level[] = {0, 95, 135, 175, 215, 255};
    const int colours[] = {ink_colours[a].of_256, ink_colours[b].of_256};
    int distance = 0;

    for (int place = 1; place <= 36; place *= 6) {
        int value[2];

        for (int i = 0; i < 2; i++)
            value[i] = colours[i] >= 232 ? 8 + 10 * (colours[i] - 232)
                                         : level[(colours[i] - 16) / place % 6];
        distance += (value[0] - value[1]) * (value[0] - value[1]);
    }
    return distance;
}

/* Which pixels take `ink` rather than `ground`, and how wrong that looks. */
static int
share_out(const uint8_t pixels[QUADRANTS], enum ink ground, enum ink ink,
          int *error)
{
    int mask = 0;

    *error = 0;
    for (int i = 0; i < QUADRANTS; i++) {
        int from_ground = colour_distance(pixels[i], ground);
        int from_ink = colour_distance(pixels[i], ink);

        mask |= (from_ink < from_ground) << i;
        *error += LESSER(from_ink, from_ground);
    }
    return mask;
}

static void
resolve_cell(struct canvas *canvas, int col, int row,
             const uint8_t pixels[QUADRANTS])
{
    static const uint32_t blocks[] = U" ▘▝▀▖▌▞▛▗▚▐▜▄▙▟█";
    enum ink ground = pixels[0], ink = pixels[0];
    int mask = 0, least_error = INT32_MAX;

    for (int i = 0; i < QUADRANTS * QUADRANTS && least_error > 0; i++) {
        enum ink back = pixels[i / QUADRANTS], front = pixels[i % QUADRANTS];
        int error = INT32_MAX;
        int shared = back < front ? share_out(pixels, back, front, &error) : 0;

        if (error < least_error) {
            least_error = error;
            mask = shared;
            ground = back;
            ink = front;
        }
    }

    /* Whatever is drawn on top keeps the ground, so that is the larger part. */
    bool mostly_ink = mask == 7 || mask == 11 || mask == 13 || mask == 14;

    canvas_clear(canvas, col, row, 1, 1, mostly_ink ? ink : ground);
    if (mask != 0 && canvas->display.unicode)
        canvas_put(canvas, col, row, blocks[mostly_ink ? 15 - mask : mask],
                   mostly_ink ? ground : ink);
}

void
paint_finish(struct paint *paint)
{
    for (int y = 0; y < paint->height; y += 2) {
        const uint8_t *upper = &paint->pixels[(size_t)y * (size_t)paint->width];
        const uint8_t *lower = upper + paint->width;

        for (int x = 0; x < paint->width; x += 2) {
            const uint8_t pixels[] = {upper[x], upper[x + 1], lower[x],
                                      lower[x + 1]};
            struct cell *cell = grid_at(&paint->canvas->grid, x / 2, y / 2);

            if (x > 0 && memcmp(upper + x - 2, upper + x, 2) == 0 &&
                memcmp(lower + x - 2, lower + x, 2) == 0)
                *cell = cell[-1];
            else
                resolve_cell(paint->canvas, x / 2, y / 2, pixels);
        }
    }
    free(paint->pixels);
    paint->pixels = NULL;
}
