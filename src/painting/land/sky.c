#include "painting/land/sky.h"

#include <math.h>

#include "painting/noise.h"

#define STAR_SPACING 130
#define CLOUD_SPACING 520

static void
paint_stars(const struct easel *easel, uint32_t seed, double lowest)
{
    struct point pixel = brush_pixel(easel->brush);

    for (int row = 0; lowest + row * STAR_SPACING < easel->top; row++) {
        for (int col = (int)floor(easel->left / STAR_SPACING);
             col * STAR_SPACING < easel->right; col++) {
            struct rng rng = rng_of_part(seed + (uint32_t)row, col);
            double x = (col + rng_real(&rng, 0, 1)) * STAR_SPACING;
            double y = lowest + (row + rng_real(&rng, 0, 1)) * STAR_SPACING;
            double shine =
                pow(rng_real(&rng, 0, 1), 3) * fmin(0.35 + 0.25 * row, 0.8);
            struct point at = brush_snap(easel->brush, (struct point){x, y});

            if (shine > 0.07)
                paint_box(easel->brush, at.x, at.y, at.x + pixel.x,
                          at.y + pixel.y, FLAT(see_through(0xf0f0ff, shine)));
        }
    }
}

static void
paint_sun(const struct easel *easel, const struct composition *plan)
{
    const struct light *light = &easel->light;
    bool is_low = plan->sun.y < 450;
    /* The blocks show a disc as round only if it sits evenly among them. */
    struct point centre = brush_snap(easel->brush, plan->sun);
    struct brush brush = brush_at(easel->brush, centre.x, centre.y);
    double radius = easel->has_detail          ? plan->sun_radius
                    : is_low || light->is_dark ? 61
                                               : 51;

    if (is_low)
        paint_glow(brush, 0, -50, 640, 250, light->glow, 0.6);
    else if (light->is_dark)
        paint_glow(brush, 0, -60, 560, 380, light->glow, 0.2);
    /* A halo by day would show only as blotches. */
    if (is_low || light->is_dark)
        paint_glow(brush, 0, 0, radius * 4, radius * 3.8, light->glow, 0.5);
    paint_oval(
        brush_as(brush, ROLE_COLOURED), 0, 0, radius, radius,
        DOWNWARDS(radius, -radius, light->sun, light->sun,
                  colour_mix(light->sun, light->glow,
                             easel->in_ink || !easel->has_detail ? 0 : 0.45)));
    if (light->is_dark && easel->has_detail && !easel->in_ink) {
        paint_glow(brush, -14, 12, 28, 22, light->mist, 0.2);
        paint_glow(brush, 18, -6, 18, 24, light->mist, 0.16);
    }
}

/* A cloud is a few long wisps, lit from below. */
static void
paint_cloud(const struct easel *easel, struct point at, double length,
            double opacity, struct rng *rng)
{
    colour behind =
        brush_colour_at(easel->brush, (struct point){at.x + length, at.y + 30});
    colour lit = colour_mix(easel->light.mist, easel->light.glow, 0.6);

    if (easel->in_ink && !easel->light.is_dark)
        lit = 0xc6c6c6;
    for (int i = 0; i < 3; i++) {
        double x = at.x + length * rng_real(rng, -0.5, 0.5);
        double reach = length * rng_real(rng, 0.55, 1);
        double depth = rng_real(rng, 12, 22);

        paint_curve(
            brush_at(easel->brush, x, at.y - 20 * i),
            POINTS({-reach, 0}, {-reach, 0}, {-reach * 0.45, depth * 0.5},
                   {-reach * 0.1, depth}, {reach * 0.35, depth * 0.6},
                   {reach, 2}, {reach, 2}, {0, -5}),
            DOWNWARDS(depth, -5,
                      see_through(colour_mix(behind, lit, 0.4), opacity * 0.7),
                      see_through(lit, opacity)));
    }
}

static void
paint_clouds(const struct easel *easel, const struct composition *plan)
{
    struct rng veil = {plan->sky_seed};

    for (int row = 0; 470 + 330 * row < easel->top - 150; row++) {
        for (int col = (int)floor(easel->left / CLOUD_SPACING);
             col * CLOUD_SPACING < easel->right; col++) {
            struct rng rng = rng_of_part(plan->sky_seed - (uint32_t)row, col);
            double x = (col + rng_real(&rng, 0, 1)) * CLOUD_SPACING;
            double y = 470 + 330 * row + rng_real(&rng, 0, 170);

            if (rng_between(&rng, 0, 2) > 0 && easel->has_detail)
                paint_cloud(easel, (struct point){x, y}, 210,
                            easel->light.is_dark ? 0.2 : 0.42, &rng);
        }
    }
    /* A veil across the sun keeps it from looking like a target. */
    if (easel->has_detail && !easel->in_ink)
        paint_cloud(easel,
                    (struct point){plan->sun.x + 30,
                                   plan->sun.y - plan->sun_radius * 0.8},
                    170, 0.65, &veil);
}

static void
paint_geese(const struct easel *easel, const struct composition *plan)
{
    double heading = plan->host.x > plan->sun.x ? -1 : 1;
    struct brush skein =
        brush_scaled(brush_at(easel->brush, plan->host.x + heading * 330,
                              plan->host.y + 190),
                     heading, 1);
    colour ink = see_through(easel->light.ranges[RANGES - 1], 0.7);

    for (int i = 0; i < 5; i++) {
        struct brush goose =
            brush_at(skein, -36 * i, 13 * i + 12 * noise_at(plan->sky_seed, i));
        double lift = 7 + 4 * noise_at(plan->sky_seed, -i);

        paint_stroke(goose, POINTS({0, 0}, {-6, lift}, {-13, lift}), 5, 2,
                     FLAT(ink));
        paint_stroke(goose, POINTS({0, 0}, {6, lift}, {13, lift}), 5, 2,
                     FLAT(ink));
    }
}

void
sky_paint(const struct easel *easel, const struct composition *plan)
{
    const colour *sky = easel->light.sky;
    double zenith = fmax(WORLD_HEIGHT, easel->top * 0.85);

    paint_box(easel->brush, easel->left, easel->bottom, easel->right,
              easel->top,
              DOWNWARDS(zenith, HORIZON + 40, sky[0], sky[1], sky[2], sky[3],
                        sky[4]));
    if (easel->light.is_dark)
        paint_stars(easel, plan->sky_seed, zenith * 0.55);
    paint_sun(easel, plan);
    paint_clouds(easel, plan);
    if (easel->has_detail && !easel->light.is_dark && plan->sky_seed % 3 > 0)
        paint_geese(easel, plan);
}
