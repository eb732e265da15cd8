/* A scholar's study, whose long window looks out on the landscape. */
#include <math.h>

#include "painting/land/landscape.h"
#include "painting/land/mirror.h"
#include "painting/land/tree.h"
#include "painting/noise.h"
#include "painting/town/buildings.h"
#include "painting/town/furniture.h"
#include "painting/town/interior.h"
#include "painting/venues/venues.h"

#define WALL_FOOT 80
#define WINDOW_LEFT 280
#define WINDOW_RIGHT 1400
#define SILL 160
#define TRANSOM_DEPTH 120
#define LAMP_X 1550

#define PLASTER 0xecdcb8
#define TIMBER 0x5c3420
#define PALE_TIMBER 0x96603c
#define BOARDS 0x9c683c

/* The room is as high as the window can show. */
static double
ceiling_height(const struct easel *easel)
{
    return fmax(WORLD_HEIGHT, easel->top - 120);
}

/* The lintel hides behind a low roof, if the field has one. */
static double
lintel_height(const struct easel *easel)
{
    int roof = field_ceiling(&easel->tableau->field);

    return fmin(roof > 0 ? roof : FAR, ceiling_height(easel) - TRANSOM_DEPTH);
}

static void
paint_garden(const struct easel *easel, double lintel)
{
    const double scale = (double)(WINDOW_RIGHT - WINDOW_LEFT) / WORLD_WIDTH;
    struct easel outside =
        easel_outside(easel, (struct point){WINDOW_LEFT, SILL - 40}, scale,
                      WINDOW_LEFT, WINDOW_RIGHT, lintel);

    landscape_paint(&outside);
    bough_paint(easel, (struct tree){WINDOW_LEFT - 20, lintel - 110, 280, 0.15,
                                     easel->tableau->view.seed});
}

/* Bamboo outside throws its shadow on the wall. */
static void
paint_bamboo_shadow(const struct easel *easel, colour shade)
{
    struct rng rng = {easel->tableau->view.seed};
    const struct fill *shadow = FLAT(see_through(shade, 0.55));

    paint_stroke(easel->brush, POINTS({40, WALL_FOOT}, {70, 400}, {170, 760}),
                 14, 8, shadow);
    for (int spray = 0; spray < 4; spray++) {
        struct point stem = {50 + 24 * spray + spray % 2 * 30,
                             420 + 70 * spray};

        for (int leaf = 0; leaf < 3; leaf++) {
            double angle = rng_real(&rng, -0.2, 0.2) - 0.6 * leaf;

            paint_leaf(easel->brush, stem, point_towards(stem, angle, 120), 22,
                       shadow);
        }
    }
}

static void
paint_walls(const struct easel *easel, double lintel)
{
    colour plaster = indoor_colour(easel, PLASTER),
           shade = indoor_colour(easel, 0xa08c64);
    const struct fill *wall =
        DOWNWARDS(lintel + 160, WALL_FOOT, shade, plaster, plaster, plaster);
    struct brush brush = easel->brush;

    paint_box(brush, -FAR, WALL_FOOT, WINDOW_LEFT, lintel, wall);
    paint_box(brush, WINDOW_RIGHT, WALL_FOOT, FAR, lintel, wall);
    paint_box(brush, WINDOW_LEFT, WALL_FOOT, WINDOW_RIGHT, SILL, wall);
    paint_bamboo_shadow(easel, shade);
}

/* A band of lattice runs above the lintel, and glows with the light outside. */
static void
paint_transom(const struct easel *easel, double bottom)
{
    colour paper =
        colour_mix(easel->light.mist, indoor_colour(easel, 0xffe8b8), 0.6);
    double left = LATTICE_SIZE * floor(easel->left / LATTICE_SIZE);

    lattice_paint(brush_at(easel->brush, left, bottom),
                  (int)((easel->right - left) / LATTICE_SIZE) + 1,
                  colour_mix(indoor_colour(easel, PALE_TIMBER), paper, 0.45),
                  paper);
}

static void
paint_frame(const struct easel *easel, double lintel)
{
    static const int posts[] = {-300, -10, 1610, 1900};
    colour timber = indoor_colour(easel, TIMBER),
           pale = indoor_colour(easel, PALE_TIMBER);
    struct brush brush = easel->brush;
    double ceiling = ceiling_height(easel);

    paint_box(brush, WINDOW_LEFT - 20, SILL, WINDOW_LEFT, lintel, FLAT(pale));
    paint_box(brush, WINDOW_RIGHT, SILL, WINDOW_RIGHT + 20, lintel, FLAT(pale));
    paint_box(brush, WINDOW_LEFT - 40, SILL - 20, WINDOW_RIGHT + 40, SILL,
              FLAT(pale));
    paint_box(brush, -FAR, lintel, FAR, ceiling,
              FLAT(indoor_colour(easel, PLASTER)));
    paint_box(brush, -FAR, ceiling - TRANSOM_DEPTH, FAR, ceiling, FLAT(pale));
    paint_transom(easel, ceiling - 20 - LATTICE_SIZE);
    for (int i = 0; i < COUNT(posts); i++)
        paint_box(brush, posts[i] - 30, WALL_FOOT, posts[i] + 30, FAR,
                  FLAT(timber));
    paint_box(brush, -FAR, ceiling, FAR, FAR, FLAT(timber));
}

/* Light from the window spreads over the floor, away from the sun. */
static void
paint_floor(const struct easel *easel)
{
    const struct light *light = &easel->light;
    colour boards = indoor_colour(easel, BOARDS),
           dark = indoor_colour(easel, 0x301a12);
    colour sunlight = colour_mix(light->glow, light->mist, 0.3);
    double slant = easel->tableau->view.hour == HOUR_DAWN ? 200 : -200;

    paint_box(easel->brush, -FAR, -FAR, FAR, WALL_FOOT,
              DOWNWARDS(WALL_FOOT, -80, boards, colour_mix(boards, dark, 0.35),
                        dark));
    mirror_paint(easel, (struct mirror){WALL_FOOT, 140, 0.3, false});
    paint_polygon(easel->brush,
                  POINTS({WINDOW_LEFT, WALL_FOOT}, {WINDOW_RIGHT, WALL_FOOT},
                         {WINDOW_RIGHT + slant + 90, -40},
                         {WINDOW_LEFT + slant - 90, -40}),
                  DOWNWARDS(WALL_FOOT, -40,
                            see_through(sunlight, light->is_dark ? 0.3 : 0.6),
                            see_through(sunlight, 0.12)));
    for (int i = 0; easel->has_detail && i < 3; i++)
        paint_box(easel->brush, -FAR, 58 - 28 * i, FAR, 60 - 28 * i,
                  FLAT(see_through(dark, 0.25)));
}

static void
paint_furniture(const struct easel *easel)
{
    const struct point lamp = {LAMP_X, 60 + LAMP_HEIGHT};
    struct brush brush = easel->brush;
    enum hour hour = easel->tableau->view.hour;

    bookcase_paint(easel, brush_at(brush, -150, 60));
    bookcase_paint(easel, brush_at(brush, 1750, 60));
    desk_paint(easel, brush_scaled(brush_at(brush, 1410, 60), 0.8, 0.8));
    if (hour == HOUR_NIGHT) {
        lamplight_paint(easel, lamp, 620, 600, 5);
        lamplight_paint(easel, (struct point){120, 280}, 560, 540, 2.6);
    } else if (hour == HOUR_DUSK) {
        lamplight_paint(easel, lamp, 320, 320, 1.5);
    }
    lamp_paint(easel, brush_at(brush, lamp.x, lamp.y - LAMP_HEIGHT));
}

void
room_paint(const struct easel *easel)
{
    double lintel = lintel_height(easel);

    paint_garden(easel, lintel);
    paint_walls(easel, lintel);
    paint_frame(easel, lintel);
    paint_floor(easel);
    paint_furniture(easel);
}
