#include "painting/land/water.h"

#include <math.h>

#include "painting/land/mirror.h"
#include "painting/noise.h"

static void
paint_path_of_light(const struct easel *easel, const struct composition *plan)
{
    const struct light *light = &easel->light;
    struct rng rng = {plan->water_seed};
    double pitch = fmax(brush_pixel(easel->brush).y, 14);
    colour glitter =
        easel->in_ink ? 0xeeeeee : colour_mix(light->sun, light->glow, 0.45);
    double strength = easel->tableau->view.hour == HOUR_DAY ? 0.35 : 0.9;

    paint_glow(easel->brush, plan->sun.x, HORIZON - 70, 150, 110, light->glow,
               0.4 * strength);
    for (int i = 1; i * pitch < HORIZON; i++) {
        double below = i * pitch;
        double x = plan->sun.x + rng_real(&rng, -1, 1) * (8 + below / 6);
        double reach = rng_real(&rng, 0.6, 1.3) * (55 + below / 4);
        double y =
            brush_snap(easel->brush, (struct point){x, HORIZON - below}).y;
        colour clear = see_through(glitter, 0),
               bright = see_through(glitter, strength * (1 - below / 300));

        paint_box(easel->brush, x - reach, y, x + reach, y + pitch / 2,
                  ACROSS(x - reach, x + reach, clear, bright, bright, clear));
    }
}

static void
paint_ripples(const struct easel *easel, uint32_t seed)
{
    colour clear = see_through(easel->light.mist, 0),
           sheen = see_through(easel->light.mist, 0.3);

    for (int i = (int)floor(easel->left / 110); i * 110 < easel->right; i++) {
        struct rng rng = rng_of_part(seed, i);
        double x = i * 110, y = rng_real(&rng, 30, HORIZON - 40);
        double reach = rng_real(&rng, 50, 130);

        paint_box(easel->brush, x - reach, y, x + reach, y + 3,
                  ACROSS(x - reach, x + reach, clear, sheen, clear));
    }
}

void
water_paint(const struct easel *easel, const struct composition *plan)
{
    const struct light *light = &easel->light;
    struct mirror mirror = {HORIZON, 200, easel->has_detail ? 0.6 : 0.4, true};

    paint_box(easel->brush, easel->left, easel->bottom, easel->right, HORIZON,
              DOWNWARDS(HORIZON, 20, colour_mix(light->mist, light->water, 0.1),
                        colour_mix(light->mist, light->water, 0.75),
                        light->water));
    mirror_paint(easel, mirror);
    if (plan->shows_sun)
        paint_path_of_light(easel, plan);
    if (easel->has_detail)
        paint_ripples(easel, plan->water_seed);
}

static void
paint_far_tree(const struct easel *easel, struct brush brush, colour crown,
               double height)
{
    colour dark = easel->light.ranges[RANGES - 1];

    paint_box(brush, -2, 0, 2, height * 0.6, FLAT(dark));
    for (int i = 0; i < 3; i++)
        paint_oval(brush, i % 2 ? 4 : -3, height * (0.48 + 0.2 * i),
                   height * (0.42 - 0.1 * i), height * 0.16,
                   FLAT(colour_mix(dark, crown, 0.5 + 0.25 * i)));
}

void
water_paint_spit(const struct easel *easel, struct point waterline,
                 double reach, uint32_t seed)
{
    const struct light *light = &easel->light;
    struct brush brush = brush_at(easel->brush, waterline.x, waterline.y);
    struct rng rng = {seed};
    colour land = colour_mix(light->ranges[2], light->slope, 0.4);
    bool is_summer = easel->tableau->view.season == SEASON_SUMMER;

    for (int i = 0; i < (easel->has_detail ? 5 : 2); i++) {
        double x = reach * rng_real(&rng, -0.45, 0.35),
               height = rng_real(&rng, 36, 62);

        paint_far_tree(
            easel, brush_at(brush, x, 6),
            colour_mix(land,
                       i % 2 || is_summer ? light->leaves : light->blossom,
                       0.55),
            height);
    }
    paint_curve(
        brush,
        POINTS({-reach, 0}, {-reach, 0}, {-reach * 0.5, 11}, {-reach * 0.1, 17},
               {reach * 0.4, 9}, {reach, 0}, {reach, 0}),
        DOWNWARDS(17, 0, easel->light.has_snow ? light->white : land, land));
}

static void
paint_sampan(struct brush brush, colour dark)
{
    paint_oval(brush, 0, -5, 46, 7, FLAT(see_through(dark, 0.25)));
    paint_curve(brush,
                POINTS({-62, 19}, {-62, 19}, {-30, 0}, {30, 0}, {64, 20},
                       {64, 20}, {25, 11}, {-25, 11}),
                FLAT(dark));
    paint_curve(
        brush, POINTS({-32, 8}, {-32, 8}, {-24, 28}, {4, 28}, {12, 8}, {12, 8}),
        FLAT(dark));
    paint_box(brush, 30, 10, 39, 36, FLAT(dark));
    paint_polygon(brush, POINTS({22, 36}, {35, 47}, {47, 36}), FLAT(dark));
    paint_stroke(brush, POINTS({34, 40}, {72, -4}), 2, 2, FLAT(dark));
}

/* A small window has room only for a hull, an awning and a boatman. */
static void
paint_plain_sampan(struct brush brush, colour dark)
{
    paint_polygon(brush, POINTS({-64, 10}, {-50, -10}, {50, -10}, {64, 10}),
                  FLAT(dark));
    paint_box(brush, -30, 0, 10, 30, FLAT(dark));
    paint_box(brush, 30, 0, 40, 40, FLAT(dark));
}

void
water_paint_boat(const struct easel *easel, struct point waterline)
{
    struct point at = brush_snap(easel->brush, waterline);
    struct brush brush = brush_at(easel->brush, at.x, at.y);
    colour dark = easel->light.ranges[RANGES - 1];

    if (easel->has_detail)
        paint_sampan(brush, dark);
    else
        paint_plain_sampan(brush, dark);
    if (easel->light.has_lamps) {
        paint_glow(brush, -10, -16, 16, 22, 0xffb860, 0.45);
        paint_box(brush_as(brush, ROLE_COLOURED), -20,
                  easel->has_detail ? 8 : 0, 0, 20, FLAT(0xffc060));
    }
}
