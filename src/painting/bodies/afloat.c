/* Paints the water in play, and the turtle that swims on it. */
#include "painting/bodies/painters.h"
#include "painting/noise.h"

#define WAVE_LENGTH 220
#define WAVE_ROW 40
#define SHORE 70

struct waves {
    const struct subject *subject;
    double surface;
};

/* Water that passes the side of the world runs on to that of the window. */
static struct bounds
water_in_sight(const struct subject *subject)
{
    struct bounds bounds = body_bounds(subject->body);

    if (bounds.right >= WORLD_WIDTH)
        bounds.right = GREATER(bounds.right, (int)subject->easel->right + 1);
    return bounds;
}

/* Waves curl in staggered rows, and the water darkens with depth. */
static colour
shade_water(const void *context, struct point at, colour under)
{
    const struct waves *waves = context;
    const struct subject *subject = waves->subject;
    double line = fmax(brush_pixel(subject->brush).y * 0.55, 8);
    double pitch = fmax(WAVE_ROW, 3 * line), depth = waves->surface - at.y;
    int row = (int)(depth / pitch);
    double along = at.x / WAVE_LENGTH + 0.5 * row;
    double across = 2 * (along - floor(along)) - 1;
    double crest = (row + 0.35 + 0.6 * across * across) * pitch;
    double tone = subject->on_dark ? 0.48 : 0.42;

    (void)under;
    if (!subject->easel->in_ink) /* the ink look has no darker blue */
        tone -= 0.07 * LESSER(row, 3);
    if (fabs(across) < 0.3 + 0.25 * noise_at((uint32_t)row, 3 * floor(along)) &&
        depth >= crest && depth < crest + line)
        tone += 0.34;
    else if (subject->on_dark && depth < line)
        tone += 0.26;
    return subject_colour(subject, PIGMENT_AZURE, tone);
}

/* Water has a pot's role, so that it hides an arrow that sinks. */
static void
paint_waves(const struct subject *subject, double bottom, bool is_top)
{
    struct bounds bounds = water_in_sight(subject);
    struct waves waves = {
        subject, brush_snap(subject->brush, (struct point){0, bounds.top}).y};

    waves.surface = fmax(waves.surface, brush_pixel(subject->brush).y);
    paint_box(brush_as(subject->brush, ROLE_POT), bounds.left, bottom,
              bounds.right, is_top ? waves.surface : 0,
              SHADED(shade_water, &waves));
}

static void
paint_water(const struct subject *subject)
{
    paint_waves(subject, 0, true);
}

/* The water covers the foreground too, and has a low bank at each end. */
static void
paint_shallows(const struct subject *subject)
{
    const struct easel *easel = subject->easel;
    struct bounds bounds = water_in_sight(subject);
    colour bank = colour_mix(easel->light.earth, easel->light.shadow, 0.55);

    paint_waves(subject, easel->bottom, false);
    for (int side = -1; side <= 1; side += 2) {
        struct brush outwards = brush_scaled(
            brush_at(subject->brush, side < 0 ? bounds.left : bounds.right, 0),
            side, 1);

        paint_polygon(outwards,
                      POINTS({0, 0}, {0, bounds.top}, {SHORE / 3.0, bounds.top},
                             {SHORE, 0}),
                      FLAT(bank));
        paint_polygon(
            outwards,
            POINTS({0, 0}, {-SHORE, easel->bottom}, {1, easel->bottom}, {1, 0}),
            FLAT(brush_colour_at(outwards,
                                 (struct point){8, easel->bottom / 2})));
    }
}

const struct body_painter water_painter = {paint_water, paint_shallows};

/* The shell is jade, in plates that have golden hearts, over a golden hem. */
static colour
shade_shell(const void *context, struct point at, colour under)
{
    const struct subject *subject = context;
    double plate =
        subject_snap_across(subject, subject->body->prop.radius / 2.4);
    double aside = fabs(remainder(at.x, plate)) / plate;
    double up = at.y / TURTLE_HEIGHT, tone = subject->on_dark ? 0.74 : 0.42;

    (void)under;
    if (subject->easel->has_detail && up < 0.24)
        return subject_colour(subject, PIGMENT_GOLD, aside > 0.4 ? 0.3 : 0.7);
    if (aside + 0.3 * fabs(up - 0.55) > 0.42)
        return subject_colour(subject, PIGMENT_JADE, tone - 0.3);
    return aside < 0.2 && up > 0.2 && up < 0.7
               ? subject_colour(subject, PIGMENT_GOLD, 0.7)
               : subject_colour(subject, PIGMENT_JADE, tone);
}

/* The turtle looks up at the thrower. Only its shell turns an arrow, so the
 * rest is paler. The brush is at the front of the shell. */
static void
paint_head(const struct subject *subject, struct brush brush)
{
    const struct fill *skin = FLAT(subject_colour(subject, PIGMENT_JADE, 0.6));
    struct point pixel = brush_pixel(brush);
    struct point eye = brush_snap(brush, (struct point){-38, 44});

    paint_stroke(brush, POINTS({14, 10}, {-14, 16}, {-26, 40}), 26, 24, skin);
    paint_oval(brush, -36, 46, 30, 19, skin);
    if (pixel.x < 15)
        paint_box(brush_in_pixels(brush), eye.x - pixel.x, eye.y, eye.x,
                  eye.y + pixel.y * 0.9,
                  FLAT(subject_colour(subject, PIGMENT_JADE, 0)));
}

static void
paint_turtle(const struct subject *subject)
{
    const struct prop *turtle = &subject->body->prop;
    struct brush brush = subject_brush_at(subject, turtle->x, turtle->y);
    struct brush soft = brush_as(brush, ROLE_COLOURED);
    double edge = turtle->radius, crown = edge * 0.6;
    double top = subject_snap_up(subject, TURTLE_HEIGHT + 1);
    colour skin = subject_colour(subject, PIGMENT_JADE, 0.7);

    /* The flippers are seen through the water. */
    for (int side = -1; side <= 1; side += 2)
        paint_leaf(soft, (struct point){side * crown - 16, 8},
                   (struct point){side * crown + 44, -36}, 34,
                   FLAT(see_through(skin, 0.49)));
    paint_polygon(soft, POINTS({edge - 4, 0}, {edge - 4, 20}, {edge + 34, 4}),
                  FLAT(skin));
    paint_head(subject, brush_at(soft, -edge, 0));
    paint_polygon(brush,
                  POINTS({-edge, 0}, {-edge, top * 0.42}, {-crown, top * 0.95},
                         {0, top}, {crown, top * 0.95}, {edge, top * 0.42},
                         {edge, 0}),
                  SHADED(shade_shell, subject));
}

const struct body_painter turtle_painter = {.paint = paint_turtle};
