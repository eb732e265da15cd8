/* A stone terrace above a sea of clouds, facing a temple on the next crag. */
#include <math.h>

#include "painting/buildings.h"
#include "painting/landscape.h"
#include "painting/mountain.h"
#include "painting/noise.h"
#include "painting/trees.h"
#include "painting/venues.h"

#define TERRACE_EDGE 40
#define CLIFF_STEPS 10
#define MARBLE 0xe8e0d0

/* A pillar of rock with a level top, whose middle is at (x, top). */
struct cliff {
    double x, top, half_width;
    double haze;
};

/* Paints a bank of round billows, which are lit from above. */
static void
paint_cloud_bank(const struct easel *easel, double y, double size, int bank)
{
    const struct light *light = &easel->light;
    colour lit = colour_mix(light->mist, light->glow, 0.55);
    colour shade =
        colour_mix(light->mist, light->ranges[1], 0.25 + 0.08 * bank);
    uint32_t seed = easel->stage->view.seed + (uint32_t)bank;

    if (!light->is_dark && easel->stage->view.hour != HOUR_DUSK)
        lit = colour_mix(lit, light->white, 0.7);
    paint_box(easel->brush, -FAR, 0, FAR, y,
              DOWNWARDS(y, y - size / 2, see_through(shade, 0), shade));
    for (int i = (int)floor(easel->left / size) - 1;
         (i - 1) * size < easel->right; i++) {
        struct rng rng = rng_of_part(seed, i);
        double x = (i + rng_real(&rng, -0.3, 0.3)) * size;
        double radius = size * rng_real(&rng, 0.6, 1.1);
        double middle = y + 0.45 * size * noise_at(seed, i / 2.7);
        double rise = 0.5 * radius;

        paint_oval(easel->brush, x, middle, radius, rise,
                   DOWNWARDS(middle + rise, middle - rise, lit,
                             colour_mix(lit, shade, 0.45),
                             see_through(shade, 0.6), see_through(shade, 0)));
    }
}

static void
paint_cliff(const struct easel *easel, struct cliff cliff, uint32_t seed)
{
    const struct light *light = &easel->light;
    colour dark =
        colour_mix(light->ranges[RANGES - 1], light->mist, cliff.haze);
    colour lit = colour_mix(colour_mix(light->ranges[2], light->slope, 0.6),
                            light->mist, cliff.haze);
    struct brush brush = brush_at(easel->brush, cliff.x, 0);
    struct point rock[2 * CLIFF_STEPS], face[2 * CLIFF_STEPS];

    for (int i = 0; i < CLIFF_STEPS; i++) {
        double down = (double)i / (CLIFF_STEPS - 1);
        double y = cliff.top - down * (cliff.top - TERRACE_EDGE);
        double half = cliff.half_width * (1 + 0.5 * down) + 30 * sqrt(down);
        int opposite = 2 * CLIFF_STEPS - 1 - i;

        rock[i] = (struct point){-half + 20 * noise_at(seed, i * 0.9), y};
        rock[opposite] =
            (struct point){half + 20 * noise_at(seed + 1, i * 0.9), y};
        face[i] = rock[i];
        face[opposite] =
            (struct point){half * (0.4 * noise_at(seed + 2, i * 0.7) - 0.2), y};
    }
    paint_polygon(brush, rock, COUNT(rock),
                  DOWNWARDS(cliff.top, 90, dark, colour_mix(dark, lit, 0.4),
                            colour_mix(lit, light->mist, 0.7)));
    paint_polygon(brush, face, COUNT(face),
                  DOWNWARDS(cliff.top, 90, colour_mix(dark, lit, 0.5), lit,
                            colour_mix(light->earth, light->mist, cliff.haze),
                            light->mist));
    paint_oval(brush, 0, cliff.top - 4, cliff.half_width + 10, 13,
               FLAT(easel->stage->view.season == SEASON_WINTER
                        ? light->white
                        : colour_mix(dark, light->leaves, 0.5)));
}

static void
paint_shrubs(const struct easel *easel, struct cliff cliff, uint32_t seed)
{
    const struct light *light = &easel->light;
    struct rng rng = {seed};
    bool is_summer = easel->stage->view.season == SEASON_SUMMER;

    for (int i = 0; i < 6; i++) {
        double x = cliff.x + (i % 2 ? 1 : -1) * cliff.half_width *
                                 rng_real(&rng, 0.8, 1.2);
        double y = cliff.top + rng_real(&rng, -30, 16);
        colour crown = i % 3 && !is_summer ? light->blossom : light->leaves;

        paint_oval(easel->brush, x, y, 28, 15,
                   DOWNWARDS(y + 15, y - 15,
                             colour_mix(crown, light->mist, cliff.haze),
                             colour_mix(crown, light->ranges[2], 0.6)));
    }
}

static void
paint_steps(const struct easel *easel, struct cliff cliff)
{
    const struct light *light = &easel->light;
    colour stone = colour_mix(light_on(light, MARBLE), light->earth, 0.3);
    struct brush brush = brush_at(easel->brush, cliff.x, cliff.top);

    paint_stroke(brush,
                 POINTS({0, -6}, {-44, -46}, {-44, -46}, {50, -110}, {50, -110},
                        {-60, -180}, {-60, -180}, {30, -250}),
                 9, 17, FLAT(see_through(stone, 0.8)));
    if (easel->stage->view.hour >= HOUR_DUSK)
        for (int i = 0; i < 3; i++)
            paint_glow(brush, i % 2 ? 54 : -52, -36 - 67 * i, 22, 26, 0xffc060,
                       1);
}

static void
paint_temple(const struct easel *easel)
{
    struct rng rng = rng_of_part(easel->stage->view.seed, RANGES);
    struct cliff high = {1480, 0, 70, 0.05}, low = {1290, 0, 95, 0.25};
    struct building_colours tower = building_colours_of(easel, 0x3c4858, 0.05),
                            hall = building_colours_of(easel, 0xd89838, 0.2);

    high.top = 40 * rng_between(&rng, 10, 12);
    low.top = 40 * rng_between(&rng, 8, 9);
    low.x += rng_real(&rng, -20, 30);
    paint_cliff(easel, low, rng_seed(&rng));
    palace_paint(easel->brush, low.x, low.top, 210, &hall);
    paint_shrubs(easel, low, rng_seed(&rng));
    paint_cliff(easel, high, rng_seed(&rng));
    paint_steps(easel, high);
    pagoda_paint(easel->brush, high.x, high.top, 330, &tower);
    paint_shrubs(easel, high, rng_seed(&rng));
}

/* Summits stand out of the clouds like islands. */
static void
paint_summits(const struct easel *easel, int range, double foot, int spacing)
{
    struct composition plan = composition_of(easel);

    for (int i = (int)floor(easel->left / spacing) - 1;
         (i - 1) * spacing < easel->right; i++) {
        struct rng rng = rng_of_part(plan.ranges_seed + (uint32_t)range, i);
        struct mountain summit = {
            plan.landform == LANDFORM_HILLS ? LANDFORM_CRAGS : plan.landform,
            .foot = foot, .range = range};

        summit.x = (i + rng_real(&rng, -0.3, 0.3)) * spacing;
        summit.height = rng_real(&rng, 110, 190) +
                        fmin(fabs(summit.x - plan.sun.x) / 5, 160);
        summit.seed = rng_seed(&rng);
        if (fabs(summit.x - plan.sun.x) > 120 + 100 * range)
            mountain_paint(easel, summit, plan.sun.x);
    }
}

static void
paint_terrace(const struct easel *easel)
{
    const struct light *light = &easel->light;
    colour marble = light_on(light, MARBLE);
    colour shade = colour_mix(marble, light->ranges[RANGES - 1], 0.45);
    colour paving = easel->stage->view.season == SEASON_WINTER
                        ? light->white
                        : colour_mix(shade, light->earth, 0.3);
    struct brush brush = brush_at(easel->brush, 0, TERRACE_EDGE);

    paint_box(brush, -FAR, 60, FAR, 74, DOWNWARDS(74, 60, marble, shade));
    paint_box(brush, -FAR, 0, FAR, 36, FLAT(colour_mix(marble, shade, 0.7)));
    for (int i = (int)floor(easel->left / 200); i * 200 < easel->right; i++) {
        struct brush post = brush_at(brush, i * 200 + 90, 0);
        const struct fill *stone = ACROSS(-10, 10, marble, shade);

        paint_box(post, 94, 36, 106, 60, FLAT(shade));
        paint_box(post, -10, 0, 10, 86, stone);
        paint_leaf(post, (struct point){0, 80}, (struct point){0, 116}, 24,
                   stone);
    }
    paint_box(
        brush, -FAR, -TERRACE_EDGE, FAR, 0,
        DOWNWARDS(0, -TERRACE_EDGE, colour_mix(paving, shade, 0.5), paving));
    paint_box(easel->brush, -FAR, -FAR, FAR, 0,
              DOWNWARDS(0, -80, colour_mix(shade, light->shadow, 0.6),
                        light->shadow));
}

void
temple_paint(const struct easel *easel)
{
    landscape_paint_sky(easel);
    paint_summits(easel, 0, 220, 230);
    paint_cloud_bank(easel, 240, 55, 0);
    paint_summits(easel, 1, 160, 420);
    paint_cloud_bank(easel, 190, 80, 1);
    paint_temple(easel);
    paint_cloud_bank(easel, 120, 120, 2);
    paint_terrace(easel);
    pine_paint(easel, (struct tree){10, 20, 780, 0, easel->stage->view.seed});
}
