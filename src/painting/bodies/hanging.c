/* Paints the round things that hang by cords: gongs, lanterns and rings. */
#include "painting/bodies/cords.h"
#include "painting/bodies/painters.h"

#define RING_HOLE 27
#define RING_RAYS 8

/* A steep gong hangs by its upper end, and any other by both ends. */
static void
hang_gong(const struct subject *subject)
{
    const struct prop *gong = &subject->body->prop;
    struct point end =
        point_of(vec_polar(UNITS(gong->radius), 10 * gong->tilt));
    bool is_steep = fabs(end.x) < gong->radius / 3.0;

    for (int side = -1; side <= 1; side += 2) {
        struct point knot =
            is_steep ? (struct point){gong->x + end.x * 0.7 + side * 22,
                                      gong->y + end.y * 0.7}
                     : (struct point){gong->x + side * end.x * 0.8,
                                      gong->y + side * end.y * 0.8};

        cords_hang(subject, knot, knot.x);
    }
    if (is_steep)
        cords_add_tassel(subject,
                         (struct point){gong->x - end.x, gong->y - end.y});
}

/* From the middle out, a gong has a boss, a dark ring, a hammered face and a
 * rim. `at` is on a circle of radius 1. */
static colour
shade_gong(const void *context, struct point at, colour under)
{
    const struct subject *subject = context;
    double out = length_of(at.x, at.y);
    double sheen = 0.14 * at.x + 0.12 * at.y;
    double tone = out < 0.25   ? 1
                  : out < 0.46 ? 0.26
                  : out < 0.84 ? 0.72 + sheen
                               : (subject->on_dark ? 0.7 : 0.2) + sheen / 2;

    (void)under;
    if (subject->easel->has_detail && fabs(out - 0.66) < 0.035)
        tone -= 0.2;
    return subject_colour(subject, PIGMENT_GOLD, tone);
}

static void
paint_gong(const struct subject *subject)
{
    const struct prop *gong = &subject->body->prop;
    struct brush brush = brush_turned(
        subject_brush_at(subject, gong->x, gong->y), gong->tilt * M_PI / 180);

    hang_gong(subject);
    paint_oval(
        brush_scaled(brush, gong->radius + 4, GONG_HALF_THICKNESS + GONG_SWELL),
        0, 0, 1, 1, SHADED(shade_gong, subject));
}

const struct body_painter gong_painter = {.paint = paint_gong};

/* A lantern's flame shines through its silk, between curved ribs. */
static colour
shade_lantern(const void *context, struct point at, colour under)
{
    const struct subject *subject = context;
    double x = at.x / LANTERN_RADIUS, y = at.y / LANTERN_RADIUS;
    double round = fabs(x) / sqrt(fmax(1 - 0.8 * y * y, 0.1));
    double glow = 1 - length_of(x, y);
    bool on_rib = subject->easel->has_detail ? fmod(round + 0.22, 0.33) < 0.09
                                             : fabs(round - 0.42) < 0.09;

    (void)under;
    return subject_colour(subject, PIGMENT_FLAME,
                          (subject->on_dark ? 0.5 + 0.6 * glow : 0.2 + glow) -
                              0.22 * on_rib);
}

static void
paint_lantern(const struct subject *subject)
{
    const struct prop *lantern = &subject->body->prop;
    struct brush brush = subject_brush_at(subject, lantern->x, lantern->y);
    double top = subject_snap_up(subject, LANTERN_RADIUS);
    colour cap =
        subject_colour(subject, PIGMENT_GOLD, subject->on_dark ? 0.7 : 0.1);

    cords_hang(subject, (struct point){lantern->x, lantern->y + top},
               lantern->x);
    cords_add_tassel(subject, (struct point){lantern->x, lantern->y - top});
    paint_oval(brush, 0, 0, LANTERN_RADIUS + 2, LANTERN_RADIUS - 2,
               SHADED(shade_lantern, subject));
    for (int end = -1; end <= 1; end += 2)
        paint_box(brush, -28, end * (top - 11), 28, end * top, FLAT(cap));
}

/* A swinging lantern has no halo, which would cost too many bytes. */
static void
paint_lantern_halo(const struct subject *subject)
{
    const struct prop *lantern = &subject->body->prop;

    if (subject->on_dark && !body_swings(subject->body))
        paint_glow(subject->brush, lantern->x, lantern->y, 160, 160, 0xf06030,
                   0.3);
}

const struct body_painter lantern_painter = {paint_lantern, paint_lantern_halo};

/* A ring is polished jade, which turns to gold once it has been threaded. */
static colour
shade_ring(const void *context, struct point at, colour under)
{
    const struct subject *subject = context;
    struct point pixel = brush_pixel(subject->brush);
    /* Whole pixels keep the hole even. */
    double out = hypot((floor(at.x / pixel.x) + 0.5) * pixel.x,
                       round(at.y / pixel.y) * pixel.y);
    double tone =
        (subject->on_dark ? 0.76 : 0.38) + 0.14 * (at.y - at.x) / RING_RADIUS;

    (void)under;
    if (out < RING_HOLE)
        return see_through(0, 0);
    if (subject->easel->has_detail &&
        fabs(out - (RING_HOLE + RING_RADIUS) / 2.0) < 5)
        tone += 0.18;
    return subject_colour(
        subject, subject->state.threaded ? PIGMENT_GOLD : PIGMENT_JADE, tone);
}

static void
paint_rays(const struct subject *subject, struct brush brush)
{
    colour ray =
        subject_colour(subject, PIGMENT_FLAME, subject->on_dark ? 0.9 : 0.5);

    for (int i = 0; i < RING_RAYS; i++)
        paint_leaf(brush_turned(brush, 2 * M_PI * i / RING_RAYS),
                   (struct point){RING_RADIUS + 22, 0},
                   (struct point){RING_RADIUS + (i % 2 ? 54 : 66), 0}, 14,
                   FLAT(ray));
}

static void
paint_ring(const struct subject *subject)
{
    const struct prop *ring = &subject->body->prop;
    /* A ring is roundest about the middle of a row of pixels. */
    double half_row = brush_pixel(subject->brush).y / 2;
    struct brush brush = brush_at(
        subject_brush_at(subject, ring->x, ring->y - half_row), 0, half_row);

    cords_hang(subject, (struct point){ring->x, ring->y + RING_RADIUS},
               ring->x);
    if (subject->state.threaded)
        paint_rays(subject, brush_as(brush, ROLE_COLOURED));
    paint_oval(brush_in_pixels(brush), 0, 0, RING_RADIUS + 2, RING_RADIUS + 2,
               SHADED(shade_ring, subject));
}

const struct body_painter ring_painter = {.paint = paint_ring};
