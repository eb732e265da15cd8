/* A clearing in a bamboo grove, where light falls through the mist. */
#include <math.h>

#include "painting/land/ground.h"
#include "painting/land/landscape.h"
#include "painting/land/sky.h"
#include "painting/land/tree.h"
#include "painting/noise.h"
#include "painting/venues/venues.h"

#define CLEARING_X 790
/* The nearest bamboo thins out this far from the clearing, to save bytes. */
#define NEAR_STAND_DEPTH 220

/* Each stand of bamboo is nearer than the last, and leaves a wider gap. */
static const struct stand {
    double foot, height, haze, gap;
    int spacing;
} stands[] = {{140, 640, 0.66, 330, 75},
              {80, 930, 0.36, 520, 105},
              {10, 1020, 0, 690, 90}};

static const colour grasses[SEASONS] = {0x6c9850, 0x488450, 0xa08c48, 0};

static void
paint_bank(const struct easel *easel, const struct stand *stand, uint32_t seed)
{
    struct point outline[50] = {{easel->right, easel->bottom},
                                {easel->left, easel->bottom}};
    colour grass = ground_colour(easel, grasses[easel->tableau->view.season]);

    for (int i = 2; i < COUNT(outline); i++) {
        double x = easel->left + (easel->right - easel->left) * (i - 2) /
                                     (COUNT(outline) - 3);
        double rise = fmin(fabs(x - CLEARING_X) / 800, 1);

        outline[i] = (struct point){x, stand->foot + 14 + 26 * rise * rise +
                                           10 * noise_at(seed, x / 170)};
    }
    if (stand->haze > 0)
        paint_polygon(
            easel->brush, outline, COUNT(outline),
            DOWNWARDS(stand->foot + 40, stand->foot - 40,
                      colour_mix(grass, easel->light.mist, stand->haze * 0.9),
                      colour_mix(grass, easel->light.mist, stand->haze + 0.1)));
    else
        paint_polygon(easel->brush, outline, COUNT(outline),
                      DOWNWARDS(40, -90, grass,
                                colour_mix(grass, easel->light.shadow, 0.4),
                                colour_mix(grass, easel->light.shadow, 0.8)));
}

static void
paint_stand(const struct easel *easel, const struct stand *stand, uint32_t seed)
{
    const struct light *light = &easel->light;
    double loftiness = easel_loftiness(easel, 2.2);
    colour deep = colour_mix(light->leaves, light->ranges[RANGES - 1],
                             light->has_lamps ? 0.8 : 0.4);
    colour air = colour_mix(light->sky[2], light->ranges[0], 0.2);

    for (int i = (int)floor(easel->left / stand->spacing) - 1;
         (i - 1) * stand->spacing < easel->right; i++) {
        struct rng rng = rng_of_part(seed, i);
        double x = brush_snap(easel->brush,
                              (struct point){(i + rng_real(&rng, -0.25, 0.25)) *
                                                 stand->spacing,
                                             0})
                       .x;
        double depth = fabs(x - CLEARING_X) - stand->gap;
        double height = stand->height * loftiness * rng_real(&rng, 0.85, 1.1) *
                        fmin(0.85 + depth / 1200, 1.15);
        struct tree stem = {x, stand->foot, x < CLEARING_X ? height : -height,
                            0, rng_seed(&rng)};

        if (depth > 0 && stand->haze > 0)
            bamboo_paint_silhouette(easel, stem,
                                    colour_mix(deep, air, stand->haze));
        else if (depth > 0 && (depth < NEAR_STAND_DEPTH || i % 3 == 0))
            bamboo_paint(easel, stem);
    }
}

/* Soft shafts slant down from the sun or moon, and into the stands. */
static void
paint_shafts(const struct easel *easel, double sun_x, uint32_t seed)
{
    struct brush brush = brush_at(easel->brush, sun_x, 1050);
    colour glow = easel->light.glow, clear = see_through(glow, 0);
    struct rng rng = {seed};

    for (int i = -2; i <= 2; i++) {
        double angle = 0.2 * i + rng_real(&rng, -0.07, 0.07),
               half = rng_real(&rng, 40, 70);

        if (i != 0)
            paint_oval(
                brush_turned(brush, angle), 0, -740, half, 520,
                OUTWARDS(0, -740, half, 520,
                         see_through(glow, easel->light.is_dark ? 0.2 : 0.4),
                         see_through(glow, 0.16), clear));
    }
}

static void
paint_fireflies(const struct easel *easel, uint32_t seed)
{
    for (int i = (int)floor(easel->left / 90); i * 90 < easel->right; i++) {
        struct rng rng = rng_of_part(seed, i);
        double x = (i + rng_real(&rng, 0, 1)) * 90;
        struct point at = {
            x, rng_real(&rng, 40, 120 + fmin(fabs(x - CLEARING_X) / 2, 400))};

        paint_glow(easel->brush, at.x, at.y, 28, 28, 0xc8f070, 0.3);
        sky_paint_speck(brush_as(easel->brush, ROLE_COLOURED), at, 0xd7ff87);
    }
}

static void
paint_grass(const struct easel *easel, uint32_t seed)
{
    colour grass = ground_colour(easel, grasses[easel->tableau->view.season]);

    for (int i = (int)floor(easel->left / 100); i * 100 < easel->right; i++) {
        struct rng rng = rng_of_part(seed, i);
        struct point root = {(i + rng_real(&rng, 0, 1)) * 100, 0};

        root.y = rng_real(&rng, fmin(easel->bottom, -40), 20);
        for (int blade = -2; blade <= 2; blade++)
            paint_leaf(easel->brush, root,
                       point_towards(root, M_PI / 2 + 0.45 * blade,
                                     rng_real(&rng, 18, 36)),
                       5,
                       FLAT(colour_mix(grass, easel->light.shadow,
                                       i % 2 ? 0.65 : 0.05)));
    }
}

void
grove_paint(const struct easel *easel)
{
    const struct view *view = &easel->tableau->view;
    const struct light *light = &easel->light;
    struct rng rng = rng_of_part(view->seed, VENUE_GROVE);

    landscape_paint_far(easel);
    if (easel->has_detail && (light->is_dark || view->hour == HOUR_DAY))
        paint_shafts(easel, composition_of(easel).sun.x, view->seed);
    for (int i = 0; i < COUNT(stands); i++) {
        paint_stand(easel, &stands[i], rng_seed(&rng));
        paint_bank(easel, &stands[i], rng_seed(&rng));
    }
    paint_glow(easel->brush, CLEARING_X, 10, 480, 44, light->glow, 0.25);
    ground_paint_boulder(easel, (struct point){1540, 10}, 76);
    ground_paint_boulder(easel, (struct point){1440, 14}, 40);
    if (easel->has_detail && !light->has_snow)
        paint_grass(easel, view->seed);
    if (light->is_dark && !light->has_snow)
        paint_fireflies(easel, view->seed);
}
