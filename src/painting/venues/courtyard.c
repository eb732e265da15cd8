/* A walled courtyard, with a plum tree, a rockery and the corner of a house. */
#include <math.h>

#include "painting/land/ground.h"
#include "painting/land/landscape.h"
#include "painting/land/tree.h"
#include "painting/town/buildings.h"
#include "painting/venues/venues.h"

#define WALL_FOOT 100
#define WALL_STEPS 80
#define COPING 40
#define HOUSE_LEFT 1440
#define TILES 0x4c5864

/* The wall rises and falls like a cloud, and is lowest in the middle. */
static double
wall_height(double x)
{
    double out = (x - WORLD_WIDTH / 2.0) / 760;

    return 320 + 60 * CLAMP(0.5 - 0.9 * cos(M_PI * out), 0, 1);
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

/* Lattice windows let in the green of the next garden. */
static void
paint_windows(const struct easel *easel, colour plaster, colour frame)
{
    const int spacing = 400;
    colour beyond = colour_mix(easel->light.leaves, plaster, 0.55);

    for (int x = spacing * (int)floor(easel->left / spacing) - 120;
         x < easel->right; x += spacing) {
        struct brush window = brush_at(easel->brush, x, 180);

        paint_box(window, -10, -10, 2 * LATTICE_SIZE + 10, LATTICE_SIZE + 10,
                  FLAT(frame));
        lattice_paint(window, 2, plaster, beyond);
    }
}

static void
paint_wall(const struct easel *easel)
{
    const struct light *light = &easel->light;
    colour plaster = colour_mix(light->white, light->mist, 0.45);
    colour tiles = colour_mix(light_on(light, TILES), light->mist, 0.2);

    paint_along_wall(easel, -400, 0, plaster);
    paint_box(easel->brush, easel->left, WALL_FOOT, easel->right,
              WALL_FOOT + 60,
              DOWNWARDS(WALL_FOOT + 60, WALL_FOOT, see_through(tiles, 0),
                        see_through(tiles, 0.08), see_through(tiles, 0.3)));
    paint_windows(easel, plaster, colour_mix(plaster, tiles, 0.3));
    paint_along_wall(easel, -14, 0, see_through(tiles, 0.25));
    paint_along_wall(easel, 0, COPING, tiles);
    for (int x = (int)floor(easel->left / 20) * 20; x < easel->right; x += 20)
        paint_box(easel->brush, x, wall_height(x) - 4, x + 10,
                  wall_height(x) + COPING - 6,
                  FLAT(colour_mix(tiles, plaster, 0.18)));
    paint_along_wall(easel, light->has_snow ? 12 : COPING - 6, COPING + 2,
                     light->has_snow ? light->white
                                     : colour_mix(tiles, light->shadow, 0.4));
}

/* The house stands on the right, and its eaves reach over the wall. */
static void
paint_house(const struct easel *easel)
{
    const int bay = 2 * LATTICE_SIZE + 30, eaves = 440;
    struct building_colours colours = building_colours_of(easel, TILES, 0.08);
    colour paper = easel->light.has_lamps ? colours.wall
                                          : light_on(&easel->light, 0xf0dcb0);
    struct brush brush = brush_at(easel->brush, HOUSE_LEFT, 0);

    paint_box(brush, 0, WALL_FOOT, 3 * bay + 30, eaves + 40,
              DOWNWARDS(eaves, 0, colours.eaves, colours.timber, colours.timber,
                        colours.timber, colours.timber));
    for (int i = 0; i < 3; i++)
        for (int y = 200; y < 360; y += LATTICE_SIZE)
            lattice_paint(brush_at(brush, 30 + i * bay, y), 2, colours.timber,
                          paper);
    paint_box(brush, -30, WALL_FOOT - 40, 3 * bay + 60, WALL_FOOT,
              FLAT(colours.stone));
    roof_paint(brush, 1.5 * bay + 15, eaves - 40, 3 * bay + 380, 230, &colours);
}

/* A rock from Lake Tai is tall, waisted and worn through with hollows. */
static void
paint_rockery(const struct easel *easel, double x)
{
    static const struct point hollows[] = {{-6, 196}, {20, 128}, {-24, 66}};
    struct brush brush = brush_at(easel->brush, x, WALL_FOOT - 10);
    colour stone =
        colour_mix(light_on(&easel->light, 0x8ca4a4), easel->light.mist, 0.35);
    colour dark = colour_mix(stone, easel->light.shadow, 0.35);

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

void
courtyard_paint(const struct easel *easel)
{
    uint32_t seed = easel->tableau->view.seed;
    /* The landscape is raised, so that it shows over the wall. */
    struct easel beyond = easel_outside(easel, (struct point){160, 180}, 0.8,
                                        easel->left, easel->right, easel->top);

    landscape_paint_far(&beyond);
    paint_wall(easel);
    ground_paint_paving(easel, WALL_FOOT, 0xa89470);
    paint_house(easel);
    paint_rockery(easel, 1370);
    plum_paint(easel, (struct tree){24, 20, 780 * easel_loftiness(easel, 1.5),
                                    0, seed});
}
