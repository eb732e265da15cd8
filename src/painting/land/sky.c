#include "painting/land/sky.h"

#include <math.h>

#include "painting/noise.h"

#define STAR_SPACING 130
#define CLOUD_SPACING 520

static void
paint_stars(const struct easel *easel, uint32_t seed, double lowest)
{
    for (int row = 0; lowest + row * STAR_SPACING < easel->top; row++) {
        for (int col = (int)floor(easel->left / STAR_SPACING);
             col * STAR_SPACING < easel->right; col++) {
            struct rng rng = rng_of_part(seed + (uint32_t)row, col);
            double x = (col + rng_real(&rng, 0, 1)) * STAR_SPACING;
            double y = lowest + (row + rng_real(&rng, 0, 1)) * STAR_SPACING;
            double shine =
                pow(rng_real(&rng, 0, 1), 3) * fmin(0.35 + 0.25 * row, 0.8);

            if (shine > 0.07)
                sky_paint_speck(easel->brush, (struct point){x, y},
                                see_through(0xf0f0ff, shine));
        }
    }
}

static void
paint_sun(const struct easel *easel, const struct composition *plan)
{
    const struct light *light = &easel->light;
    enum hour hour = easel->tableau->view.hour;
    bool is_low = hour == HOUR_DAWN || hour == HOUR_DUSK;
    /* The blocks show a disc as round only at certain sizes, and if it sits
     * evenly among them, so it does not shrink with the landscape. */
    struct brush brush = brush_for_world(easel->brush.surface);
    struct point centre = brush_snap(brush, easel_to_world(easel, plan->sun));
    double radius =
        fmax(light->has_lamps ? 61 : 51, 3.3 * brush_pixel(brush).x);

    brush = brush_at(brush, centre.x, centre.y);
    if (is_low)
        paint_glow(brush, 0, -50, 640, 250, light->glow, 0.6);
    else if (light->is_dark)
        paint_glow(brush, 0, -60, 560, 380, light->glow, 0.2);
    if (!plan->shows_sun)
        return;
    /* A halo by day would show only as blotches. */
    if (hour != HOUR_DAY)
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
        paint_cloud(easel, (struct point){plan->sun.x + 30, plan->sun.y - 40},
                    170, 0.65, &veil);
}

static void
paint_geese(const struct easel *easel, const struct composition *plan)
{
    double heading = plan->sun.x > WORLD_WIDTH / 2.0 ? -1 : 1;
    struct brush skein = brush_scaled(
        brush_at(easel->brush, plan->sun.x + heading * 300, 690), heading, 1);
    colour ink = see_through(easel->light.ranges[RANGES - 1], 0.7);

    for (int i = 0; i < 5; i++) {
        struct brush goose =
            brush_at(skein, -36 * i, 13 * i + 12 * noise_at(plan->sky_seed, i));
        double lift = 7 + 4 * noise_at(plan->sky_seed, -i);

        for (int side = -1; side <= 1; side += 2)
            paint_stroke(goose,
                         POINTS({0, 0}, {6 * side, lift}, {13 * side, lift}), 5,
                         2, FLAT(ink));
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
    if (easel->has_detail && !easel->light.has_lamps && plan->sky_seed % 3 > 0)
        paint_geese(easel, plan);
}

void
sky_paint_cloud_bank(const struct easel *easel, double y, double size, int bank)
{
    const struct light *light = &easel->light;
    colour lit = colour_mix(light->mist, light->glow, 0.6);
    colour shade = colour_mix(light->mist, light->ranges[1], 0.2 + 0.17 * bank);
    uint32_t seed = easel->tableau->view.seed + (uint32_t)bank;

    if (!light->has_lamps)
        lit = colour_mix(lit, light->white, 0.8);
    paint_box(easel->brush, easel->left, 0, easel->right, y + size / 2,
              DOWNWARDS(y + size / 2, y - size / 2, see_through(lit, 0),
                        colour_mix(lit, shade, 0.6), shade));
    for (int i = (int)floor(easel->left / size) - 1;
         (i - 1) * size < easel->right; i++) {
        struct rng rng = rng_of_part(seed, i);
        double x = (i + rng_real(&rng, -0.3, 0.3)) * size;
        double radius = size * rng_real(&rng, 0.55, 1);
        double middle = y + 0.4 * size * noise_at(seed, i / 2.7);
        double rise = 0.62 * radius;

        paint_oval(easel->brush, x, middle, radius, rise,
                   OUTWARDS(x, middle - rise, 1.7 * radius, 2 * rise,
                            see_through(shade, 0), see_through(shade, 0.2),
                            see_through(colour_mix(lit, shade, 0.55), 0.8),
                            lit));
    }
}

void
sky_paint_speck(struct brush brush, struct point at, colour c)
{
    struct point pixel = brush_pixel(brush);

    at = brush_snap(brush, at);
    paint_box(brush, at.x, at.y, at.x + pixel.x, at.y + pixel.y, FLAT(c));
}
