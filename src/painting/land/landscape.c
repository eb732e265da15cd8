#include "painting/land/landscape.h"

#include <math.h>

#include "painting/land/mountain.h"
#include "painting/land/sky.h"
#include "painting/land/water.h"
#include "painting/noise.h"
#include "painting/town/buildings.h"

/* The height of the near headland's waterline. */
#define HEADLAND_FOOT 140

static double
bell(double distance, double width)
{
    return exp(-distance * distance / (width * width));
}

/* How high the far ranges stand. They gather round the host and the guest, dip
 * under the sun, and go on beyond the world's edges. */
static double
skyline(const struct composition *plan, double x)
{
    double beyond = CLAMP(fabs(x - WORLD_WIDTH / 2.0) / 500 - 1.5, 0, 0.8);
    double height = fmax(fmax(plan->host.y * bell(x - plan->host.x, 430),
                              plan->guest.y * bell(x - plan->guest.x, 330)),
                         plan->host.y * beyond);

    return (120 + 0.62 * height) * (1 - 0.3 * bell(x - plan->sun.x, 170));
}

static void
paint_far_range(const struct easel *easel, const struct composition *plan,
                int range)
{
    static const int spacings[LANDFORMS] = {210, 135, 330};
    int spacing = spacings[plan->landform];

    for (int i = (int)floor(easel->left / spacing) - 2;
         (i - 2) * spacing < easel->right; i++) {
        struct rng rng = rng_of_part(plan->ranges_seed + (uint32_t)range, i);
        struct mountain mountain = {plan->landform, .foot = HORIZON,
                                    .range = range};

        mountain.x = (i + rng_real(&rng, -0.4, 0.4)) * spacing;
        mountain.height = (skyline(plan, mountain.x) - 62 * range) *
                          rng_real(&rng, 0.7, 1.25);
        mountain.seed = rng_seed(&rng);
        mountain.height =
            fmin(mountain.height,
                 plan->sun.y - HORIZON - 35 +
                     pow(fabs(mountain.x - plan->sun.x) / spacing, 2) * 70);
        if (mountain.height > 45)
            mountain_paint(easel, mountain, plan->sun.x);
    }
}

static void
paint_mist(const struct easel *easel, struct point summit, uint32_t seed)
{
    struct rng rng = {seed};

    for (int i = 0; i < 2; i++) {
        double x = summit.x + (i ? -1 : 1) * rng_real(&rng, 60, 200);
        double y =
            HORIZON + summit.y * (0.14 + 0.22 * i) * rng_real(&rng, 0.8, 1.2);

        paint_glow(easel->brush, x, y, 300, 36, easel->light.mist, 0.7);
    }
}

static void
paint_ranges(const struct easel *easel, const struct composition *plan)
{
    const struct point summits[] = {plan->guest, plan->host};
    struct rng rng = {plan->ranges_seed};

    paint_far_range(easel, plan, 0);
    paint_far_range(easel, plan, 1);
    for (int i = 0; i < COUNT(summits); i++) {
        uint32_t seed = rng_seed(&rng);

        mountain_paint(easel,
                       (struct mountain){plan->landform, summits[i].x, HORIZON,
                                         summits[i].y, 2, seed},
                       plan->sun.x);
        if (easel->has_detail)
            paint_mist(easel, summits[i], seed);
    }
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
    struct mountain headland = {
        plan->landform == LANDFORM_HILLS ? LANDFORM_HILLS : LANDFORM_CRAGS,
        .foot = HEADLAND_FOOT, .range = RANGES - 1};

    headland.x = rng_real(&rng, 1430, 1520);
    headland.height =
        rng_real(&rng, 130, 190) * (plan->landform == LANDFORM_HILLS ? 0.7 : 1);
    headland.seed = rng_seed(&rng);
    water_paint_spit(easel, (struct point){headland.x - 190, HEADLAND_FOOT},
                     190, headland.seed);
    paint_landmark(
        easel, plan,
        (struct point){headland.x, HEADLAND_FOOT + headland.height * 0.9});
    mountain_paint(easel, headland, plan->sun.x);
    water_paint_reflection(easel, (struct point){headland.x, HEADLAND_FOOT},
                           420);
}

void
landscape_paint(const struct easel *easel)
{
    struct composition plan = composition_of(easel);

    sky_paint(easel, &plan);
    paint_ranges(easel, &plan);
    water_paint(easel, &plan);
    paint_headland(easel, &plan);
    water_paint_boat(easel, (struct point){plan.boat_x, 80});
}

void
landscape_paint_sky(const struct easel *easel)
{
    struct composition plan = composition_of(easel);

    sky_paint(easel, &plan);
}

void
landscape_paint_ranges(const struct easel *easel)
{
    struct composition plan = composition_of(easel);

    paint_ranges(easel, &plan);
    paint_box(easel->brush, easel->left, easel->bottom, easel->right, HORIZON,
              FLAT(easel->light.mist));
}
