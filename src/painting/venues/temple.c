/* A stone terrace above a sea of clouds, facing a temple on the next crag. */
#include <math.h>

#include "painting/land/landscape.h"
#include "painting/land/mountain.h"
#include "painting/land/trees.h"
#include "painting/noise.h"
#include "painting/town/buildings.h"
#include "painting/venues/venues.h"

#define TERRACE_EDGE 20
#define CRAG_FOOT 60
#define MARBLE 0xe8e0d0

/* A pillar of rock, with a building's platform at (x, top). */
struct crag {
    double x, top, half_width;
    int range;
};

/* Paints a bank of round billows, which are lit from above. Nearer banks have
 * higher numbers and deeper shadows. */
static void
paint_cloud_bank(const struct easel *easel, double y, double size, int bank)
{
    const struct light *light = &easel->light;
    colour lit = colour_mix(light->mist, light->glow, 0.6);
    colour shade = colour_mix(light->mist, light->ranges[1], 0.2 + 0.17 * bank);
    uint32_t seed = easel->stage->view.seed + (uint32_t)bank;

    if (easel->stage->view.hour < HOUR_DUSK)
        lit = colour_mix(lit, light->white, 0.8);
    paint_box(easel->brush, -FAR, 0, FAR, y + size / 2,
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

static void
paint_crag(const struct easel *easel, struct crag crag, uint32_t seed)
{
    struct mountain rock = {LANDFORM_TOWERS,          crag.x,     CRAG_FOOT,
                            crag.top + 8 - CRAG_FOOT, crag.range, seed};

    mountain_paint(easel, rock, composition_of(easel).sun.x);
}

/* A walled platform gives a building level ground on a summit. */
static void
paint_platform(const struct easel *easel, struct crag crag)
{
    double half = crag.half_width;

    paint_polygon(brush_at(easel->brush, crag.x, crag.top),
                  POINTS({-half, 0}, {half, 0}, {half - 6, -30},
                         {half / 2, -110}, {-half / 2, -110}, {6 - half, -30}),
                  FLAT(easel->light.ranges[crag.range]));
}

static void
paint_trees(const struct easel *easel, struct crag crag, uint32_t seed)
{
    const struct light *light = &easel->light;
    struct rng rng = {seed};
    bool is_summer = easel->stage->view.season == SEASON_SUMMER;

    for (int i = 0; i < 8; i++) {
        double x = crag.x + (i % 2 ? 1 : -1) * crag.half_width *
                                rng_real(&rng, 0.6, 1.25);
        double y = crag.top + 8 - 6 * i;
        colour crown = i % 3 && !is_summer ? light->blossom : light->leaves;

        paint_oval(
            easel->brush, x, y, 26, 13,
            DOWNWARDS(y + 13, y - 13, crown,
                      colour_mix(crown, light->ranges[crag.range], 0.8)));
    }
}

/* Lamps stand at the turns of the steps. */
static void
paint_steps(const struct easel *easel, struct crag crag)
{
    static const struct point turns[] = {{0, -4},     {-30, -44}, {36, -90},
                                         {-44, -150}, {24, -200}, {-70, -270}};
    colour stone = building_tone(easel, MARBLE, 0.2);
    struct brush brush = brush_at(easel->brush, crag.x, crag.top);

    for (int i = 1; i < COUNT(turns); i++) {
        struct point from = turns[i - 1], way = {(turns[i].x - from.x) / 6,
                                                 (turns[i].y - from.y) / 6};

        for (int step = 0; step < 6; step++)
            paint_box(
                brush_at(brush, from.x + step * way.x, from.y + step * way.y),
                -8 - i, way.y * 0.7, 8 + i, 0,
                FLAT(see_through(stone, 0.85 - 0.09 * i)));
        if (easel->stage->view.hour >= HOUR_DUSK)
            paint_glow(brush, turns[i].x, turns[i].y + 12, 20, 24, 0xffc060, 1);
    }
}

static void
paint_temple(const struct easel *easel)
{
    struct rng rng = rng_of_part(easel->stage->view.seed, RANGES);
    struct crag high = {1480, 0, 56, 3}, low = {1270, 0, 84, 2};
    struct building_colours tower = building_colours_of(easel, 0x3c4858, 0),
                            hall = building_colours_of(easel, 0xd88828, 0.12);

    high.top = 40 * rng_between(&rng, 11, 12);
    low.top = 40 * rng_between(&rng, 9, 10);
    low.x += rng_real(&rng, -20, 30);
    if (easel->light.is_dark)
        paint_glow(easel->brush, 1420, high.top + 90, 340, 330,
                   easel->light.glow, 0.4);
    paint_platform(easel, low);
    paint_crag(easel, low, rng_seed(&rng));
    palace_paint(easel->brush, low.x, low.top, 210, &hall);
    paint_trees(easel, low, rng_seed(&rng));
    paint_platform(easel, high);
    paint_crag(easel, high, rng_seed(&rng));
    paint_steps(easel, high);
    pagoda_paint(easel->brush, high.x, high.top, 320, &tower);
    paint_trees(easel, high, rng_seed(&rng));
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
        summit.height = rng_real(&rng, 90, 170) +
                        fmin(fabs(summit.x - plan.sun.x) / 5, 160);
        summit.seed = rng_seed(&rng);
        if (fabs(summit.x - plan.sun.x) > 120 + 100 * range &&
            fabs(summit.x - 1380) > 330)
            mountain_paint(easel, summit, plan.sun.x);
    }
}

static void
paint_balustrade(const struct easel *easel, struct brush brush)
{
    const struct light *light = &easel->light;
    colour marble = light_on(light, MARBLE);
    colour stone = colour_mix(marble, light->ranges[RANGES - 1], 0.42),
           shade = colour_mix(marble, light->ranges[RANGES - 1], 0.62);
    colour top = easel->stage->view.season == SEASON_WINTER
                     ? light->white
                     : colour_mix(marble, light->glow, 0.3);

    paint_box(brush, -FAR, 0, FAR, 30, FLAT(stone));
    paint_box(brush, -FAR, 60, FAR, 80, DOWNWARDS(80, 60, top, stone, shade));
    for (int i = (int)floor(easel->left / 200) - 1; i * 200 < easel->right;
         i++) {
        struct brush post = brush_at(brush, i * 200 + 90, 0);

        paint_leaf(post, (struct point){100, 20}, (struct point){100, 70}, 24,
                   FLAT(stone));
        if (easel->has_detail)
            paint_box(post, 26, 8, 174, 20, FLAT(see_through(shade, 0.5)));
        paint_box(post, -10, 0, 10, 96, FLAT(shade));
        paint_box(post, -10, 0, 0, 96, FLAT(stone));
        paint_leaf(post, (struct point){0, 92}, (struct point){0, 128}, 26,
                   DOWNWARDS(128, 92, top, stone, shade));
    }
}

static void
paint_terrace(const struct easel *easel)
{
    const struct light *light = &easel->light;
    colour stone = colour_mix(light_on(light, MARBLE), light->shadow, 0.6);
    colour paving = easel->stage->view.season == SEASON_WINTER
                        ? light->white
                        : colour_mix(stone, light->earth, 0.5);

    paint_balustrade(easel, brush_at(easel->brush, 0, TERRACE_EDGE));
    paint_box(easel->brush, -FAR, 0, FAR, TERRACE_EDGE, FLAT(paving));
    paint_box(easel->brush, -FAR, -FAR, FAR, 0,
              DOWNWARDS(0, -80, colour_mix(stone, light->shadow, 0.4),
                        light->shadow));
}

void
temple_paint(const struct easel *easel)
{
    landscape_paint_sky(easel);
    paint_summits(easel, 0, 220, 230);
    paint_cloud_bank(easel, 250, 50, 0);
    paint_summits(easel, 1, 160, 420);
    paint_cloud_bank(easel, 190, 80, 1);
    paint_temple(easel);
    paint_cloud_bank(easel, 110, 110, 2);
    paint_terrace(easel);
    pine_paint(easel, (struct tree){10, 20, 780, 0, easel->stage->view.seed});
}
