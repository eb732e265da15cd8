/* A scholar's garden: a low white wall, a rockery and a plum tree, with the
 * mountains beyond. */
#include <math.h>

#include "painting/land/ground.h"
#include "painting/land/landscape.h"
#include "painting/land/trees.h"
#include "painting/noise.h"
#include "painting/town/buildings.h"
#include "painting/venues/venues.h"

#define WALL_FOOT 60
#define WALL_STEPS 80
#define COPING 30

/* The wall rises and falls like a cloud, and is lowest in the middle. */
static double
wall_height(double x)
{
    double out = (x - WORLD_WIDTH / 2.0) / 760;

    return 160 + 40 * CLAMP(0.5 - 0.9 * cos(M_PI * out), 0, 1);
}

/* Paints a band that follows the top of the wall. */
static void
paint_along_wall(const struct easel *easel, double low, double high, colour c)
{
    struct point outline[2 * WALL_STEPS];

    for (int i = 0; i < WALL_STEPS; i++) {
        double x =
            easel->left + (easel->right - easel->left) * i / (WALL_STEPS - 1);

        outline[i] = (struct point){x, wall_height(x) + high};
        outline[2 * WALL_STEPS - 1 - i] =
            (struct point){x, wall_height(x) + low};
    }
    paint_polygon(easel->brush, outline, COUNT(outline), FLAT(c));
}

/* A white wall is paper for the shadows of unseen bamboo. */
static void
paint_leaf_shadows(const struct easel *easel, colour shade)
{
    for (int i = 0; i < 14 && easel->has_detail; i++) {
        struct rng rng = rng_of_part(easel->stage->view.seed, i);
        struct point twig = {i < 8 ? 50 * i : 880 + 46 * i, 0};

        twig.y = wall_height(twig.x) - rng_real(&rng, 10, 70);
        for (int leaf = 0; leaf < 3; leaf++)
            paint_leaf(
                easel->brush, twig,
                point_towards(twig, -0.5 - 0.6 * leaf, rng_real(&rng, 40, 64)),
                12, FLAT(see_through(shade, 0.14)));
    }
}

static void
paint_wall(const struct easel *easel)
{
    const struct light *light = &easel->light;
    colour plaster = colour_mix(light->white, light->mist, 0.3);
    colour tiles =
        colour_mix(light_on(light, 0x4c5864), light->ranges[2], 0.25);
    bool has_snow = easel->stage->view.season == SEASON_WINTER;

    paint_along_wall(easel, -300, 0, plaster);
    paint_box(easel->brush, easel->left, WALL_FOOT, easel->right,
              WALL_FOOT + 60,
              DOWNWARDS(WALL_FOOT + 60, WALL_FOOT, see_through(tiles, 0),
                        see_through(tiles, 0.08), see_through(tiles, 0.3)));
    paint_leaf_shadows(easel, tiles);
    paint_along_wall(easel, -14, 0, see_through(tiles, 0.25));
    paint_along_wall(easel, 0, COPING, tiles);
    for (int x = (int)floor(easel->left / 20) * 20;
         easel->has_detail && x < easel->right; x += 20)
        paint_box(easel->brush, x, wall_height(x) - 4, x + 10,
                  wall_height(x) + COPING - 6,
                  FLAT(colour_mix(tiles, plaster, 0.18)));
    paint_along_wall(easel, has_snow ? 12 : COPING - 6, COPING + 2,
                     has_snow ? light->white
                              : colour_mix(tiles, light->shadow, 0.4));
}

/* Treetops and a pavilion show over the wall from the next garden. */
static void
paint_next_garden(const struct easel *easel, struct rng *rng)
{
    struct building_colours colours =
        building_colours_of(easel, 0x385868, 0.12);
    double x = 20 * rng_between(rng, 66, 68);

    if (easel->has_detail)
        pine_paint(easel,
                   (struct tree){x + 150, 170, -300, 0.25, rng_seed(rng)});
    paint_glow(easel->brush, x, 250, 200, 130, easel->light.mist, 0.7);
    if (easel->light.is_dark)
        paint_glow(easel->brush, x, 240, 110, 70, 0xffb050, 0.75);
    pavilion_paint(easel->brush, x, 200, 180, &colours);
}

/* A rock from Lake Tai is tall, waisted and worn through with hollows. */
static void
paint_rockery(const struct easel *easel, double x)
{
    static const struct point hollows[] = {{-6, 196}, {20, 128}, {-24, 66}};
    struct brush brush = brush_at(easel->brush, x, WALL_FOOT - 20);
    colour stone = colour_mix(light_on(&easel->light, 0x7c9498),
                              easel->light.ranges[1], 0.3);
    colour dark = colour_mix(stone, easel->light.shadow, 0.55);

    paint_curve(brush,
                POINTS({-62, 0}, {-62, 0}, {-46, 34}, {-70, 74}, {-34, 116},
                       {-30, 150}, {-62, 186}, {-40, 228}, {-8, 236}, {14, 262},
                       {44, 236}, {34, 192}, {64, 150}, {56, 104}, {30, 70},
                       {56, 34}, {70, 0}, {70, 0}),
                ALONG(-60, 170, 70, 120,
                      colour_mix(stone, easel->light.glow, 0.25), stone, dark));
    for (int i = 0; i < COUNT(hollows); i++)
        paint_oval(brush_turned(brush_at(brush, hollows[i].x, hollows[i].y),
                                0.5 - 0.5 * i),
                   0, 0, 13, 21,
                   DOWNWARDS(21, -21,
                             colour_mix(dark, easel->light.shadow, 0.5), dark,
                             stone));
    ground_paint_boulder(easel, (struct point){x - 78, WALL_FOOT - 26}, 46);
}

/* Orchids grow beside stones along the foot of the wall. */
static void
paint_orchid(const struct easel *easel, double x, struct rng *rng)
{
    const struct light *light = &easel->light;
    struct brush brush = brush_at(easel->brush, x + 46, WALL_FOOT - 4);
    colour leaves = colour_mix(light->leaves, light->shadow, 0.3);

    for (int i = -2; i <= 3; i++) {
        double out = 22 * i - 6,
               height = rng_real(rng, 50, 80) - 5 * i * i / 2.0;

        paint_stroke(brush,
                     POINTS({0, 0}, {out * 0.4, height * 0.75}, {out, height},
                            {out * 1.4, height * 0.85}),
                     7, 2, FLAT(leaves));
        if (i % 2 != 0 && easel->has_detail)
            paint_oval(brush, out * 0.6, height + 4, 7, 6,
                       FLAT(light->blossom));
    }
    ground_paint_boulder(easel, (struct point){x, WALL_FOOT - 8},
                         rng_real(rng, 36, 50));
}

void
courtyard_paint(const struct easel *easel)
{
    uint32_t seed = easel->stage->view.seed;
    struct rng rng = rng_of_part(seed, VENUE_COURTYARD);

    landscape_paint_sky(easel);
    landscape_paint_ranges(easel);
    paint_next_garden(easel, &rng);
    paint_wall(easel);
    paint_orchid(easel, rng_real(&rng, 620, 760), &rng);
    if (easel->has_detail)
        paint_orchid(easel, 1330, &rng);
    for (int i = 0; i < 3; i++)
        bamboo_paint(easel, (struct tree){1565 + 32 * i, WALL_FOOT,
                                          -470 - 80 * i, 0.08, rng_seed(&rng)});
    ground_paint_paving(easel, WALL_FOOT, 0x98805c);
    paint_rockery(easel, 1520);
    plum_paint(
        easel,
        (struct tree){24, 20, 780 * CLAMP(easel->top / 1000, 1, 1.5), 0, seed});
}
