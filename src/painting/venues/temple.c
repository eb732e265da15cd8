/* A stone terrace above a sea of clouds, facing a temple on the next crag. */
#include <math.h>

#include "painting/land/ground.h"
#include "painting/land/mountain.h"
#include "painting/land/sky.h"
#include "painting/land/tree.h"
#include "painting/noise.h"
#include "painting/town/buildings.h"
#include "painting/venues/venues.h"

#define CRAG_FOOT 60
#define MARBLE 0xe8e0d0

/* A pillar of rock, with a building's platform at (x, top). */
struct crag {
    double x, top, half_width;
    int range;
};

static void
paint_crag(const struct easel *easel, struct crag crag, uint32_t seed)
{
    struct mountain rock = {LANDFORM_TOWERS,          crag.x,     CRAG_FOOT,
                            crag.top + 8 - CRAG_FOOT, crag.range, seed};
    double half = crag.half_width;

    /* A platform gives the building level ground on the summit. */
    paint_polygon(brush_at(easel->brush, crag.x, crag.top),
                  POINTS({-half, 0}, {half, 0}, {half - 6, -30},
                         {half / 2, -110}, {-half / 2, -110}, {6 - half, -30}),
                  FLAT(easel->light.ranges[crag.range]));
    mountain_paint(easel, rock, 0); /* The sun is always to its left. */
}

static void
paint_trees(const struct easel *easel, struct crag crag, uint32_t seed)
{
    const struct light *light = &easel->light;
    struct rng rng = {seed};
    bool is_summer = easel->tableau->view.season == SEASON_SUMMER;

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
        if (easel->light.has_lamps)
            paint_glow(brush, turns[i].x, turns[i].y + 12, 20, 24, 0xffc060, 1);
    }
}

static void
paint_temple(const struct easel *easel)
{
    struct rng rng = rng_of_part(easel->tableau->view.seed, RANGES);
    struct crag high = {1480, 0, 56, 3}, low = {1270, 0, 84, 2};
    struct building_colours tower = building_colours_of(easel, 0x3c4858, 0),
                            hall = building_colours_of(easel, 0xd88828, 0.12);

    high.top = 40 * rng_between(&rng, 11, 12);
    low.top = 40 * rng_between(&rng, 9, 10);
    low.x += rng_real(&rng, -20, 30);
    if (easel->light.is_dark)
        paint_glow(easel->brush, 1420, high.top + 90, 340, 330,
                   easel->light.glow, 0.4);
    paint_crag(easel, low, rng_seed(&rng));
    palace_paint(easel->brush, low.x, low.top, 210, &hall);
    paint_trees(easel, low, rng_seed(&rng));
    paint_crag(easel, high, rng_seed(&rng));
    if (easel->has_detail)
        paint_steps(easel, high);
    pagoda_paint(easel->brush, high.x, high.top, 320, &tower);
    paint_trees(easel, high, rng_seed(&rng));
}

/* Summits stand out of the clouds like islands. */
static void
paint_summits(const struct easel *easel, const struct composition *plan,
              int range, double foot, int spacing)
{
    for (int i = (int)floor(easel->left / spacing) - 1;
         (i - 1) * spacing < easel->right; i++) {
        struct rng rng = rng_of_part(plan->ranges_seed + (uint32_t)range, i);
        struct mountain summit = {LANDFORM_CRAGS, .foot = foot, .range = range};

        summit.x = (i + rng_real(&rng, -0.3, 0.3)) * spacing;
        summit.height = rng_real(&rng, 110, 230) +
                        fmin(fabs(summit.x - plan->sun.x) / 5, 160);
        summit.height *= easel_loftiness(easel, 3);
        summit.seed = rng_seed(&rng);
        if (fabs(summit.x - plan->sun.x) > 120 + 100 * range &&
            fabs(summit.x - 1380) > 330)
            mountain_paint(easel, summit, plan->sun.x);
    }
}

static void
paint_balustrade(const struct easel *easel, struct brush brush)
{
    const struct light *light = &easel->light;
    colour marble = light_on(light, MARBLE);
    colour stone = colour_mix(marble, light->ranges[RANGES - 1], 0.42),
           shade = colour_mix(marble, light->ranges[RANGES - 1], 0.62);
    colour top = easel->light.has_snow ? light->white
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

void
temple_paint(const struct easel *easel)
{
    struct composition plan = composition_of(easel);

    sky_paint(easel, &plan);
    paint_summits(easel, &plan, 0, 220, 230);
    sky_paint_cloud_bank(easel, 250, 50, 0);
    paint_summits(easel, &plan, 1, 160, 420);
    sky_paint_cloud_bank(easel, 190, 80, 1);
    paint_temple(easel);
    sky_paint_cloud_bank(easel, 110, 110, 2);
    paint_balustrade(easel, brush_at(easel->brush, 0, TERRACE_EDGE));
    ground_paint_terrace(easel, 0x989084);
    pine_paint(easel, (struct tree){10, 20, 780 * easel_loftiness(easel, 1.5),
                                    0, easel->tableau->view.seed});
}
