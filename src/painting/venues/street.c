/* A canal town at the lantern festival, seen from the quay. */
#include <math.h>

#include "painting/land/ground.h"
#include "painting/land/landscape.h"
#include "painting/land/mirror.h"
#include "painting/land/sky.h"
#include "painting/land/tree.h"
#include "painting/land/water.h"
#include "painting/noise.h"
#include "painting/town/houses.h"
#include "painting/venues/venues.h"

#define WATERLINE 160
#define LANTERN_RED 0xff5f3c
#define LANTERN_ORANGE 0xffaf5f
#define LANTERN_GOLD 0xffd787

/* Sky lanterns drift up and to the left from behind the town. */
static void
paint_sky_lanterns(const struct easel *easel)
{
    struct rng rng = rng_of_part(easel->tableau->view.seed, -1);

    for (int i = 0; i < (easel->has_detail ? 36 : 16); i++) {
        double up = rng_real(&rng, 0, 1);
        double x = 1250 - 520 * up + rng_real(&rng, -1, 1) * (160 + 420 * up);
        double glow = rng_real(&rng, 0.3, 0.9);

        sky_paint_speck(brush_as(easel->brush, ROLE_COLOURED),
                        (struct point){x, 420 + (easel->top - 480) * up},
                        see_through(LANTERN_ORANGE, glow));
    }
}

/* A far street of low roofs runs right across the picture. */
static void
paint_far_roofs(const struct easel *easel)
{
    const double scale = 0.4, haze = 0.7;
    double pitch = HOUSE_WIDTH * scale * 1.05;

    for (int i = (int)floor(easel->left / pitch);
         (i - 1) * pitch < easel->right; i++) {
        struct rng rng = rng_of_part(easel->tableau->view.seed + 1, i);

        house_paint(easel,
                    brush_scaled(brush_at(easel->brush, i * pitch, WATERLINE),
                                 scale, scale),
                    haze, rng_seed(&rng));
    }
}

/* The houses along one bank grow as they come towards the window's edge. */
static void
paint_bank(const struct easel *easel, double middle, int side)
{
    double x = middle + side * 290, scale = 0.6;

    for (int i = 0; x > easel->left - 200 && x < easel->right + 200; i++) {
        struct rng rng = rng_of_part(easel->tableau->view.seed, side * (i + 1));

        house_paint(
            easel,
            brush_scaled(brush_at(easel->brush, x, WATERLINE), scale, scale),
            fmax(0.5 - 0.16 * i, 0), rng_seed(&rng));
        scale = fmin(scale * 1.4, 1.65);
        x += side * HOUSE_WIDTH * scale * (i < 3 ? 0.64 : 1);
    }
}

/* By day the string bears little pennants. */
static void
paint_string_of_lights(const struct easel *easel, struct point from,
                       struct point to, double sag)
{
    int count = (int)(fabs(to.x - from.x) / (easel->has_detail ? 24 : 40));

    for (int i = 0; i <= count; i++) {
        double part = (double)i / count;
        struct point at = {from.x + (to.x - from.x) * part,
                           from.y + (to.y - from.y) * part -
                               4 * sag * part * (1 - part)};

        if (easel->light.has_lamps) {
            paint_glow(easel->brush, at.x, at.y + 4, 28, 28, LANTERN_RED, 0.4);
            sky_paint_speck(brush_as(easel->brush, ROLE_COLOURED), at,
                            i % 2 ? LANTERN_GOLD : LANTERN_ORANGE);
        } else if (easel->has_detail) {
            paint_polygon(brush_at(easel->brush, at.x, at.y),
                          POINTS({-11, 8}, {11, 8}, {0, -12}),
                          FLAT(i % 2 ? 0xe8b050 : 0xd05840));
        }
    }
}

static void
paint_festoons(const struct easel *easel, double middle)
{
    for (int side = -1; side <= 1; side += 2) {
        struct point eaves = {middle + side * 590, 450},
                     far = {middle + side * 300, 300};

        paint_string_of_lights(easel, eaves, far, 40);
    }
    if (easel->light.has_lamps)
        paint_string_of_lights(easel, (struct point){middle - 300, 320},
                               (struct point){middle + 300, 320}, 36);
}

/* Each lamp on the bank lays a long streak on the water. */
static void
paint_streaks(const struct easel *easel)
{
    double pitch = fmax(brush_pixel(easel->brush).y, 12);

    for (int i = (int)floor(easel->left / 130); i * 130 < easel->right; i++) {
        struct rng rng = rng_of_part(easel->tableau->view.seed + 2, i);
        double x = 130 * i + rng_real(&rng, 0, 80);
        colour light = i % 3 ? LANTERN_ORANGE : LANTERN_RED;

        for (int row = 1; row * pitch < WATERLINE - TERRACE_EDGE; row++) {
            double reach = rng_real(&rng, 6, 24), y = WATERLINE - row * pitch;

            paint_box(easel->brush, x - reach, y, x + reach, y + pitch / 2,
                      FLAT(see_through(light, 0.75 * y / WATERLINE)));
        }
    }
}

static void
paint_canal(const struct easel *easel)
{
    const struct light *light = &easel->light;

    paint_box(easel->brush, -FAR, TERRACE_EDGE, FAR, WATERLINE,
              DOWNWARDS(WATERLINE, TERRACE_EDGE,
                        colour_mix(light->water, light->mist, 0.3),
                        light->water));
    mirror_paint(easel, (struct mirror){WATERLINE, 200, 0.5, true});
    if (easel->light.has_lamps)
        paint_streaks(easel);
    water_paint_boat(easel, (struct point){composition_of(easel).boat_x, 80});
}

void
street_paint(const struct easel *easel)
{
    uint32_t seed = easel->tableau->view.seed;
    double middle = 760 + 20.0 * (seed % 5);
    struct brush centre = brush_at(easel->brush, middle, WATERLINE);

    landscape_paint_far(easel);
    if (easel->light.has_lamps) {
        paint_glow(centre, 0, 60, 900, 380, 0xf08858,
                   easel->light.is_dark ? 0.75 : 0.3);
        paint_sky_lanterns(easel);
    }
    gate_tower_paint(
        easel,
        brush_at(centre, composition_of(easel).sun.x < middle ? 190 : -170, 20),
        0.5);
    if (easel->has_detail)
        paint_far_roofs(easel);
    bridge_paint(easel, centre, 0.18);
    paint_bank(easel, middle, -1);
    paint_bank(easel, middle, 1);
    paint_festoons(easel, middle);
    paint_canal(easel);
    ground_paint_terrace(easel, 0x8c8478);
    bough_paint(easel,
                (struct tree){easel->left - 10, 690 * easel_loftiness(easel, 2),
                              430, 0, seed});
}
