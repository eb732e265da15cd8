/* Paints the obstacles that stand on the floor: folding screens and drums. */
#include "painting/bodies/painters.h"

#define LEAVES 3

/* Paints a peak that fades into mist at its foot. */
static void
paint_peak(struct brush brush, double x, double foot, double summit, colour c)
{
    double height = summit - foot;
    double left = fmax(x - 0.9, -1), right = fmin(x + 0.9, 1);

    paint_polygon(
        brush,
        POINTS({left, foot}, {left, foot + 0.3 * height},
               {x - 0.3, foot + 0.86 * height}, {x, summit},
               {x + 0.3, foot + 0.8 * height}, {right, foot + 0.25 * height},
               {right, foot}),
        DOWNWARDS(summit, foot, c, see_through(c, 0.8), see_through(c, 0)));
}

/* The screen's own painting runs from -1 to 1 across, and from 0 to 1 up. */
static void
paint_screen_picture(const struct subject *subject, struct brush brush,
                     double half, double height)
{
    paint_box(brush, -half, 0, half, height,
              DOWNWARDS(height, 0, subject_colour(subject, PIGMENT_SILK, 0.72),
                        subject_colour(subject, PIGMENT_SILK, 0.9)));
    paint_oval(brush, -half * 0.3, height * 0.84, 18, 18,
               FLAT(subject_colour(subject, PIGMENT_LACQUER, 0.64)));
    /* In a miniature, the frame may leave no room for mountains. */
    if (half <= 0 || height <= 0)
        return;
    brush = brush_scaled(brush, half, height);
    paint_peak(brush, 0.45, 0.4, 0.74,
               subject_colour(subject, PIGMENT_AZURE, 0.66));
    paint_peak(brush, -0.4, 0.18, 0.54,
               subject_colour(subject, PIGMENT_AZURE, 0.42));
    paint_peak(brush, 0.35, 0, 0.3,
               subject_colour(subject, PIGMENT_PATINA, 0.42));
}

static void
paint_screen(const struct subject *subject)
{
    const struct prop *screen = &subject->body->prop;
    struct brush brush = subject_brush_at(subject, screen->x, 0);
    double half = subject_snap_across(subject, SCREEN_HALF_WIDTH);
    double top = subject_snap_up(subject, screen->y);
    double silk = half - subject_snap_across(subject, 9);
    double rail = subject_snap_up(subject, 14),
           skirt = subject_snap_up(subject, 60);
    double fold = subject_snap_across(subject, half / LEAVES);

    paint_box(brush, -half, 0, half, top,
              FLAT(subject_colour(subject, PIGMENT_LACQUER,
                                  subject->on_dark ? 0.74 : 0.26)));
    paint_screen_picture(subject, brush_at(brush, 0, skirt), silk,
                         top - rail - skirt);
    paint_box(brush, -silk, skirt / 3, silk, skirt * 2 / 3,
              FLAT(subject_colour(subject, PIGMENT_GOLD, 0.55)));
    /* The middle leaf is folded away from the light. */
    paint_box(brush, -fold, 0, fold, top - rail,
              ACROSS(-fold, fold, see_through(0x301810, 0.36),
                     see_through(0x301810, 0.08)));
    for (int side = -1; side <= 1 && subject->easel->has_detail; side += 2)
        paint_box(brush, side * fold - 1, 0, side * fold + 1, top - rail,
                  FLAT(subject_colour(subject, PIGMENT_LACQUER, 0.2)));
}

static void
paint_floor_shadow(const struct subject *subject)
{
    struct bounds bounds = body_bounds(subject->body);

    subject_paint_shadow(subject, subject->body->prop.x,
                         (bounds.right - bounds.left) / 2.0);
}

const struct body_painter screen_painter = {paint_screen, paint_floor_shadow};

static colour
shade_barrel(const void *context, struct point at, colour under)
{
    const struct subject *subject = context;
    const struct prop *drum = &subject->body->prop;
    double from_waist = 2 * at.y / drum->y - 1;
    double half = drum->radius + DRUM_BULGE * (1 - from_waist * from_waist);

    (void)under;
    return subject_colour(subject, PIGMENT_LACQUER,
                          (subject->on_dark ? 0.24 : 0.2) +
                              0.56 * subject_round_tone(subject, at.x / half));
}

/* Paints a row of brass studs, whose top is at `y`. */
static void
paint_studs(const struct subject *subject, struct brush brush, double y)
{
    double size = subject_snap_up(subject, 12);
    double width = subject_snap_across(subject, 10);
    int count = (int)(subject->body->prop.radius / width / 3);

    for (int i = -count; i < count; i++)
        paint_box(brush_in_pixels(brush), (3 * i + 1) * width, y - size,
                  (3 * i + 2) * width, y,
                  FLAT(subject_colour(subject, PIGMENT_GOLD, 0.9)));
}

static void
paint_handle(const struct subject *subject, struct brush brush)
{
    paint_oval(brush, 0, 0, 30, 30,
               FLAT(subject_colour(subject, PIGMENT_GOLD, 0.76)));
    paint_oval(brush, 0, -2, 16, 16,
               FLAT(subject_colour(subject, PIGMENT_LACQUER, 0.3)));
}

/* The drum's head is pale hide, which is drawn down over the barrel's top. */
static void
paint_drum(const struct subject *subject)
{
    const struct prop *drum = &subject->body->prop;
    struct brush brush = subject_brush_at(subject, drum->x, 0);
    double top = subject_snap_up(subject, drum->y), head = drum->radius;
    double belly = head + DRUM_BULGE - 1;
    double pixel = brush_pixel(brush).y;
    double hide = subject_snap_up(subject, drum->y < 100 ? 28 : 40);

    paint_curve(brush,
                POINTS({-head, top}, {-head, top}, {head, top}, {head, top},
                       {belly, top * 0.66}, {belly, top * 0.33}, {head, 0},
                       {head, 0}, {-head, 0}, {-head, 0}, {-belly, top * 0.33},
                       {-belly, top * 0.66}),
                SHADED(shade_barrel, subject));
    if (top - hide >= 2 * pixel)
        paint_studs(subject, brush,
                    top - hide - (top - hide >= 4 * pixel ? pixel : 0));
    if (top - hide >= 7 * pixel)
        paint_studs(subject, brush, subject_snap_up(subject, 34));
    if (drum->y >= 180)
        paint_handle(subject, brush_at(brush, 0, (top - hide + 14) / 2));
    paint_polygon(brush,
                  POINTS({-head, top}, {head, top}, {head + 10, top - hide},
                         {-head - 10, top - hide}),
                  ACROSS(-head, head,
                         subject_colour(subject, PIGMENT_SILK, 0.6),
                         subject_colour(subject, PIGMENT_SILK, 0.8),
                         subject_colour(subject, PIGMENT_SILK, 0.6),
                         subject_colour(subject, PIGMENT_SILK, 0.42)));
    /* On a light ground the far side of the head needs a dark rim. */
    if (!subject->on_dark)
        paint_box(brush, -head, top - pixel, head, top,
                  FLAT(subject_colour(subject, PIGMENT_BRONZE, 0.3)));
    paint_oval(brush, 0, top - hide / 2, head,
               subject->on_dark ? hide / 2 : fmax(hide / 2 - pixel, 1),
               FLAT(subject_colour(subject, PIGMENT_SILK, 0.94)));
}

const struct body_painter drum_painter = {paint_drum, paint_floor_shadow};
