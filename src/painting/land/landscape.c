#include "painting/land/landscape.h"

#include <math.h>

#include "painting/land/mountain.h"
#include "painting/land/sky.h"
#include "painting/land/water.h"
#include "painting/noise.h"
#include "painting/town/buildings.h"

/* The height of the near headland's waterline. */
#define HEADLAND_FOOT 120

/* The far range is lowest in the middle, dips under the sun, and goes on beyond
 * the world's edges. */
static void
paint_far_range(const struct easel *easel, const struct composition *plan)
{
    static const int spacings[LANDFORMS] = {180, 150, 260};
    const struct scheme *scheme = &plan->scheme;
    int spacing = spacings[scheme->landform];

    for (int i = (int)floor(easel->left / spacing) - 2;
         (i - 2) * spacing < easel->right; i++) {
        struct rng rng = rng_of_part(plan->ranges_seed, i);
        double x = (i + rng_real(&rng, -0.35, 0.35)) * spacing;
        double outwards = fmin(fabs(x - WORLD_WIDTH / 2.0) / 800, 1.6);
        double under_sun = plan->sun.y - HORIZON - 50 +
                           70 * pow(fabs(x - plan->sun.x) / spacing, 2);
        bool is_beyond = outwards > 1.2;
        double height =
            is_beyond ? fmax(scheme->skyline, 200) : scheme->skyline;

        height *= (0.6 + 0.55 * outwards) * rng_real(&rng, 0.6, 1.2);
        height = fmin(height, under_sun);

        /* A low tower would look like a boulder. */
        bool is_stunted = scheme->landform == LANDFORM_TOWERS && height < 170;
        struct mountain peak = {is_stunted ? LANDFORM_CRAGS : scheme->landform,
                                x,
                                HORIZON,
                                height,
                                is_beyond && i % 3 == 0,
                                rng_seed(&rng)};

        if (height > 0)
            peak_paint(easel, peak, plan->sun.x);
    }
}

/* A thread of water falls down a dark cleft into its own spray. */
static void
paint_waterfall(const struct easel *easel, struct summit summit)
{
    const struct light *light = &easel->light;
    struct point foot =
        brush_snap(easel->brush, (struct point){summit.x, HORIZON});
    struct brush brush = brush_at(easel->brush, foot.x, foot.y);
    double top = 0.74 * summit.height;
    colour cleft = light->ranges[RANGES - 1],
           water = colour_mix(light->mist, light->white, 0.7);
    const struct fill *fall =
        DOWNWARDS(top, 0, see_through(water, 0.3), see_through(water, 0.9),
                  see_through(water, 0.6), water);

    paint_glow(brush, 0, 0.55 * top, 80, 0.7 * top, cleft, 0.9);
    paint_stroke(brush,
                 POINTS({28, top}, {22, 0.8 * top}, {14, 0.72 * top},
                        {4, 0.62 * top}, {0, 0.3 * top}, {0, 0}),
                 8, 34, fall);
    paint_glow(brush, 0, 20, 200, 100, water, 1);
}

static void
paint_ranges(const struct easel *easel, const struct composition *plan)
{
    const struct scheme *scheme = &plan->scheme;
    struct rng rng = {plan->ranges_seed};
    int count = 0;

    paint_far_range(easel, plan);
    if (scheme->features & FEATURE_CLOUDS)
        sky_paint_cloud_bank(easel, HORIZON + 70, 60, 0);
    for (; count < MOST_SUMMITS && scheme->summits[count].height > 0; count++) {
        struct summit summit = scheme->summits[count];

        mountain_paint(easel,
                       (struct mountain){scheme->landform, summit.x, HORIZON,
                                         summit.height, summit.range,
                                         rng_seed(&rng)},
                       plan->sun.x);
    }
    if (scheme->features & FEATURE_WATERFALL)
        paint_waterfall(easel, scheme->summits[count - 1]);
    if (scheme->features & FEATURE_CLOUDS)
        sky_paint_cloud_bank(easel, HORIZON + 10, 80, 0);
}

/* A small window can show only a row of wall and a row of eaves in turn. */
static void
paint_plain_pagoda(struct brush brush, struct point foot, int storeys, colour c)
{
    struct point at = brush_snap(brush, foot);

    brush = brush_at(brush, at.x, at.y);
    for (int i = 0; i < storeys; i++) {
        double half = i < 2 ? 20 : 10, eaves = 50 - 10 * i;

        paint_box(brush, -half, 40 * i - 20, half, 40 * i + 20, FLAT(c));
        paint_polygon(brush,
                      POINTS({-eaves, 40 * i + 20}, {-eaves, 40 * i + 30},
                             {-10, 40 * i + 44}, {10, 40 * i + 44},
                             {eaves, 40 * i + 30}, {eaves, 40 * i + 20}),
                      FLAT(c));
    }
    paint_box(brush, -3, 40 * storeys, 3, 40 * storeys + 25, FLAT(c));
}

static void
paint_landmark(const struct easel *easel, const struct composition *plan,
               struct point foot)
{
    struct building_colours colours = building_silhouette(
        colour_mix(easel->light.ranges[RANGES - 1], easel->light.shadow, 0.3));

    /* Mist parts the building from the mountain behind it. */
    paint_glow(easel->brush, foot.x, foot.y + 30, 280, 170, easel->light.mist,
               0.6);
    if (!easel->has_detail)
        paint_plain_pagoda(easel->brush, foot, plan->has_pagoda ? 4 : 2,
                           colours.eaves);
    else if (plan->has_pagoda)
        pagoda_paint(easel->brush, foot.x, foot.y, 200, &colours);
    else
        pavilion_paint(easel->brush, foot.x, foot.y, 85, &colours);
}

/* The nearest land juts into the water from the right, clear of the people. */
static void
paint_headland(const struct easel *easel, const struct composition *plan)
{
    struct rng rng = rng_of_part(plan->ranges_seed, RANGES);
    struct point top = {rng_real(&rng, 1430, 1520), 0};
    struct mountain hill = {LANDFORM_CRAGS, top.x,
                            HEADLAND_FOOT,  rng_real(&rng, 150, 200),
                            RANGES - 1,     rng_seed(&rng)};

    top.y = hill.foot + 0.9 * hill.height;
    paint_landmark(easel, plan, top);
    mountain_paint(easel, hill, plan->sun.x);
}

void
landscape_paint(const struct easel *easel)
{
    struct composition plan = composition_of(easel);
    struct rng rng = {plan.water_seed};

    sky_paint(easel, &plan);
    paint_ranges(easel, &plan);
    water_paint(easel, &plan);
    for (int i = 0; i < 3 && plan.scheme.features & FEATURE_SANDBANKS; i++) {
        double x = 420 + 430 * i + rng_real(&rng, -90, 90);

        water_paint_spit(easel, (struct point){x, i == 1 ? 180 : 160}, 190,
                         rng_seed(&rng));
    }
    if (plan.scheme.features & FEATURE_HEADLAND)
        paint_headland(easel, &plan);
    water_paint_boat(easel, (struct point){plan.boat_x, 100});
}

void
landscape_paint_far(const struct easel *easel)
{
    struct composition plan = composition_of(easel);

    plan.scheme.features = 0;
    plan.scheme.skyline = fmax(plan.scheme.skyline, 240);
    for (int i = 0; i < MOST_SUMMITS; i++)
        plan.scheme.summits[i].range /= 2;
    sky_paint(easel, &plan);
    paint_ranges(easel, &plan);
    paint_box(easel->brush, easel->left, easel->bottom, easel->right, HORIZON,
              FLAT(easel->light.mist));
}
