/* A canal town at the lantern festival, seen from the quay. */
#include <math.h>

#include "painting/houses.h"
#include "painting/landscape.h"
#include "painting/noise.h"
#include "painting/trees.h"
#include "painting/venues.h"

#define WATERLINE 160
#define QUAY_EDGE 20
#define LANTERN_RED 0xff5f3c
#define LANTERN_GOLD 0xffd787

static bool
lamps_are_lit(const struct easel *easel)
{
    return easel->stage->view.hour >= HOUR_DUSK;
}

/* Paints a light that is one pixel in size, so that the blocks keep it sharp.
 */
static void
paint_speck(const struct easel *easel, struct point at, colour c)
{
    struct point pixel = brush_pixel(easel->brush);

    at = brush_snap(easel->brush, at);
    paint_box(brush_as(easel->brush, ROLE_COLOURED), at.x, at.y, at.x + pixel.x,
              at.y + fmin(pixel.y, 1.4 * pixel.x), FLAT(c));
}

/* Sky lanterns drift up and to the left from behind the town. */
static void
paint_sky_lanterns(const struct easel *easel)
{
    struct rng rng = rng_of_part(easel->stage->view.seed, -1);

    for (int i = 0; i < (easel->has_detail ? 36 : 16); i++) {
        double up = rng_real(&rng, 0, 1);
        double x = 1250 - 520 * up + rng_real(&rng, -1, 1) * (160 + 420 * up);
        double glow = rng_real(&rng, 0.3, 0.9);

        paint_speck(easel, (struct point){x, 420 + (easel->top - 480) * up},
                    see_through(0xffaf5f, glow));
    }
}

/* A far street of low roofs runs right across the picture. */
static void
paint_far_roofs(const struct easel *easel, double foot, double scale,
                double haze)
{
    double pitch = HOUSE_WIDTH * scale * 1.05;

    for (int i = (int)floor(easel->left / pitch);
         (i - 1) * pitch < easel->right; i++) {
        struct rng rng = rng_of_part(easel->stage->view.seed + 1, i);

        house_paint(
            easel,
            brush_scaled(brush_at(easel->brush, i * pitch, foot), scale, scale),
            haze, rng_seed(&rng));
    }
}

/* The houses along one bank grow as they come towards the window's edge. */
static void
paint_bank(const struct easel *easel, double middle, int side)
{
    double x = middle + side * 290, scale = 0.6;

    for (int i = 0; x > easel->left - 200 && x < easel->right + 200; i++) {
        struct rng rng = rng_of_part(easel->stage->view.seed, side * (i + 1));
        uint32_t seed = rng_seed(&rng);

        house_paint(
            easel,
            brush_scaled(brush_at(easel->brush, x, WATERLINE), scale, scale),
            fmax(0.5 - 0.16 * i, 0), i == 3 ? seed / 6 * 6 + 1 : seed);
        scale = fmin(scale * 1.4, 1.65);
        x += side * HOUSE_WIDTH * scale * (i < 3 ? 0.64 : 1);
    }
}

static void
paint_string_of_lights(const struct easel *easel, struct point from,
                       struct point to)
{
    int count = (int)(fabs(to.x - from.x) / (easel->has_detail ? 26 : 40));

    for (int i = 0; i <= count; i++) {
        double part = (double)i / count;
        struct point at = {from.x + (to.x - from.x) * part,
                           from.y + (to.y - from.y) * part -
                               200 * part * (1 - part)};

        if (lamps_are_lit(easel))
            paint_glow(easel->brush, at.x, at.y, 26, 26, LANTERN_RED, 0.25);
        paint_speck(easel, at,
                    lamps_are_lit(easel) && i % 2 ? LANTERN_GOLD : LANTERN_RED);
    }
}

/* Ripples break the reflection, and draw the lights out into streaks. */
static colour
shade_canal(const void *context, struct point at, colour under)
{
    const struct easel *easel = context;
    double below = WATERLINE - at.y;
    double ripple = (fabs(fmod(below, 20) - 10) - 5) * (0.5 + below / 70);
    colour image = brush_colour_at(
        easel->brush,
        (struct point){at.x + ripple, WATERLINE + 8 + below * 1.4});

    return colour_mix(under, image, 0.7 - below / 420);
}

static void
paint_canal(const struct easel *easel)
{
    const struct light *light = &easel->light;

    paint_box(easel->brush, -FAR, QUAY_EDGE, FAR, WATERLINE,
              DOWNWARDS(WATERLINE, QUAY_EDGE,
                        colour_mix(light->water, light->mist, 0.3),
                        light->water));
    paint_box(easel->brush, -FAR, QUAY_EDGE, FAR, WATERLINE,
              SHADED(shade_canal, easel));
}

static void
paint_quay(const struct easel *easel)
{
    const struct light *light = &easel->light;
    colour stone = light_on(light, 0x8c8478);

    paint_box(easel->brush, -FAR, 0, FAR, QUAY_EDGE,
              FLAT(easel->stage->view.season == SEASON_WINTER ? light->white
                                                              : stone));
    paint_box(easel->brush, -FAR, -FAR, FAR, 0,
              DOWNWARDS(0, -80, colour_mix(stone, light->shadow, 0.6),
                        light->shadow));
}

void
street_paint(const struct easel *easel)
{
    uint32_t seed = easel->stage->view.seed;
    double middle = 760 + 20.0 * (seed % 5);
    struct brush centre = brush_at(easel->brush, middle, WATERLINE);

    landscape_paint_sky(easel);
    landscape_paint_ranges(easel);
    paint_box(easel->brush, -FAR, WATERLINE, FAR, 600,
              DOWNWARDS(600, 200, see_through(easel->light.mist, 0),
                        see_through(easel->light.mist, 0.5)));
    if (lamps_are_lit(easel)) {
        paint_glow(centre, 0, 60, 800, 300, 0xff9050, 0.55);
        paint_sky_lanterns(easel);
    }
    gate_tower_paint(easel, brush_at(centre, seed / 5 % 2 ? 190 : -170, 20),
                     0.5);
    paint_far_roofs(easel, WATERLINE, 0.4, 0.7);
    bridge_paint(easel, centre, 0.3);
    paint_bank(easel, middle, -1);
    paint_bank(easel, middle, 1);
    paint_string_of_lights(easel, (struct point){middle - 560, 400},
                           (struct point){middle - 260, 300});
    paint_string_of_lights(easel, (struct point){middle + 560, 400},
                           (struct point){middle + 260, 300});
    paint_canal(easel);
    paint_quay(easel);
    bough_paint(easel, (struct tree){easel->left - 10, 690, 430, 0, seed});
}
