/* A scholar's study, whose doors are slid back to show the landscape. */
#include <math.h>

#include "painting/land/landscape.h"
#include "painting/land/trees.h"
#include "painting/noise.h"
#include "painting/town/furniture.h"
#include "painting/town/interior.h"
#include "painting/venues/venues.h"

#define WALL_FOOT 80
/* The doors stand on either side of the opening. */
#define OPENING_LEFT 460
#define OPENING_RIGHT 1240
#define DOOR_WIDTH 120
#define HIGHEST_LINTEL 680
#define LAMP_X 1550

#define PLASTER 0xecdcb8
#define TIMBER 0x5c3420
#define PALE_TIMBER 0x96603c
#define BOARDS 0x9c683c

static double
lintel_height(const struct easel *easel)
{
    int ceiling = field_ceiling(&easel->stage->field);

    return ceiling > 0 ? fmin(ceiling, HIGHEST_LINTEL) : HIGHEST_LINTEL;
}

static void
paint_veranda(const struct easel *easel)
{
    const struct light *light = &easel->light;
    const struct fill *rail =
        FLAT(colour_mix(light_on(light, 0x8c4830), light->mist, 0.3));

    for (int x = OPENING_LEFT + 60; x < OPENING_RIGHT; x += 160)
        paint_box(easel->brush, x - 5, WALL_FOOT, x + 5, 130, rail);
    paint_box(easel->brush, OPENING_LEFT, 120, OPENING_RIGHT, 130, rail);
}

static void
paint_garden(const struct easel *easel, double lintel)
{
    uint32_t seed = easel->stage->view.seed;
    double scale = 0.4 + lintel / 1900;
    struct easel outside = easel_outside(
        easel,
        (struct point){(seed / 4 % 2 ? 700 : 960) - scale * WORLD_WIDTH / 2,
                       WALL_FOOT - 40},
        scale, OPENING_LEFT, OPENING_RIGHT, lintel);

    landscape_paint(&outside);
    paint_veranda(easel);
    if (seed / 2 % 2)
        bough_paint(easel, (struct tree){OPENING_RIGHT + 20, lintel - 110, -300,
                                         0.15, seed});
    else
        bough_paint(easel, (struct tree){OPENING_LEFT - 20, lintel - 110, 300,
                                         0.15, seed});
}

/* Bamboo outside throws its shadow on the wall. */
static void
paint_bamboo_shadow(const struct easel *easel, colour shade)
{
    struct rng rng = {easel->stage->view.seed};
    const struct fill *shadow = FLAT(see_through(shade, 0.55));

    paint_stroke(easel->brush, POINTS({40, WALL_FOOT}, {70, 400}, {170, 760}),
                 14, 8, shadow);
    for (int spray = 0; spray < 4; spray++) {
        struct point stem = {50 + 32 * spray + spray % 2 * 50,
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

    paint_box(brush, -FAR, WALL_FOOT, OPENING_LEFT, lintel, wall);
    paint_box(brush, OPENING_RIGHT, WALL_FOOT, FAR, lintel, wall);
    paint_bamboo_shadow(easel, shade);
}

/* Paints one square of a lattice, 120 wide: a frame within a frame, tied to its
 * neighbours. */
static void
paint_fret(const struct easel *easel, struct brush brush, colour wood)
{
    const struct fill *bar = FLAT(wood);
    double width = easel->has_detail ? 5 : 10;

    for (int turn = 0; turn < 4; turn++) {
        struct brush side = brush_turned(brush, turn * M_PI / 2);

        if (easel->has_detail) {
            paint_box(side, -60, 35, 40, 35 + width, bar);
            paint_box(side, -40, 15, 20, 15 + width, bar);
            paint_box(side, -20, 40, -20 + width, 60, bar);
        } else {
            paint_box(side, -60, 20, 30, 20 + width, bar);
        }
    }
}

/* The paper behind a lattice glows with the light outside. */
static void
paint_lattice(const struct easel *easel, double left, double bottom,
              double right, double top)
{
    colour paper =
        colour_mix(easel->light.mist, indoor_colour(easel, 0xfff4d8), 0.45);
    colour wood = colour_mix(indoor_colour(easel, PALE_TIMBER), paper, 0.25);

    paint_box(easel->brush, left, bottom, right, top, FLAT(paper));
    for (int x = 60; left + x < right; x += 120)
        for (int y = 60; bottom + y - 60 < top; y += 120)
            paint_fret(easel, brush_at(easel->brush, left + x, bottom + y),
                       wood);
}

static void
paint_door(const struct easel *easel, double left, double lintel)
{
    colour wood = indoor_colour(easel, PALE_TIMBER);
    struct brush brush = brush_at(easel->brush, left, 0);

    paint_lattice(easel, left, 200, left + DOOR_WIDTH, lintel);
    paint_box(brush, 0, WALL_FOOT, DOOR_WIDTH, 200, FLAT(wood));
    paint_box(brush, 20, WALL_FOOT + 30, DOOR_WIDTH - 20, 180,
              FLAT(indoor_colour(easel, 0xb07c50)));
    paint_box(brush, 0, WALL_FOOT, 10, lintel, FLAT(wood));
    paint_box(brush, DOOR_WIDTH - 10, WALL_FOOT, DOOR_WIDTH, lintel,
              FLAT(wood));
}

/* A blind of split bamboo is rolled up under the lintel. */
static void
paint_blind(const struct easel *easel, double lintel)
{
    colour cane = indoor_colour(easel, 0xc8a860);
    struct brush brush = brush_at(easel->brush, 0, lintel);

    paint_box(brush, OPENING_LEFT, -30, OPENING_RIGHT, 0,
              FLAT(see_through(cane, 0.75)));
    paint_box(brush, OPENING_LEFT, -40, OPENING_RIGHT, -25,
              FLAT(indoor_colour(easel, 0x8c7040)));
    for (int x = OPENING_LEFT + 160; x < OPENING_RIGHT; x += 450)
        paint_box(brush, x, -44, x + 10, 0,
                  FLAT(indoor_colour(easel, 0x387068)));
}

/* Carved brackets soften the top corners of the opening. */
static void
paint_bracket(const struct easel *easel, double x, double lintel, int side)
{
    paint_curve(brush_scaled(brush_at(easel->brush, x, lintel), side, 1),
                POINTS({0, 0}, {0, 0}, {130, 0}, {130, 0}, {96, -20}, {62, -22},
                       {62, -22}, {42, -46}, {22, -50}, {22, -50}, {0, -90},
                       {0, -90}),
                FLAT(indoor_colour(easel, PALE_TIMBER)));
}

static void
paint_frame(const struct easel *easel, double lintel)
{
    static const int posts[] = {-300, -10, 1610, 1900};
    colour timber = indoor_colour(easel, TIMBER),
           pale = indoor_colour(easel, PALE_TIMBER);
    struct brush brush = easel->brush;

    paint_bracket(easel, OPENING_LEFT, lintel, 1);
    paint_bracket(easel, OPENING_RIGHT, lintel, -1);
    paint_box(brush, -FAR, lintel + 20, FAR, 820,
              DOWNWARDS(820, lintel, indoor_colour(easel, 0x806040),
                        indoor_colour(easel, 0xc0a474)));
    paint_box(brush, -FAR, lintel, FAR, lintel + 40,
              DOWNWARDS(lintel + 40, lintel, timber, pale));
    paint_box(brush, -FAR, WALL_FOOT, FAR, WALL_FOOT + 10, FLAT(pale));
    for (int i = 0; i < COUNT(posts); i++)
        paint_box(brush, posts[i] - 30, WALL_FOOT, posts[i] + 30, FAR,
                  FLAT(timber));
    paint_box(brush, -FAR, 820, FAR, FAR,
              DOWNWARDS(1200, 820, indoor_colour(easel, 0x281810), timber));
    for (int i = 0; 920 + 160 * i < easel->top; i++)
        paint_box(brush, -FAR, 920 + 160 * i, FAR, 970 + 160 * i,
                  DOWNWARDS(970 + 160 * i, 920 + 160 * i, timber,
                            colour_mix(timber, pale, 0.5)));
}

/* Light from the opening spreads over the floor, away from the sun. */
static void
paint_floor(const struct easel *easel)
{
    const struct light *light = &easel->light;
    colour boards = indoor_colour(easel, BOARDS),
           dark = indoor_colour(easel, 0x301a12);
    colour sunlight = colour_mix(light->glow, light->mist, 0.3);
    double slant = easel->stage->view.hour == HOUR_DAWN ? 200 : -200;

    paint_box(easel->brush, -FAR, -FAR, FAR, WALL_FOOT,
              DOWNWARDS(WALL_FOOT, -80, boards, colour_mix(boards, dark, 0.35),
                        dark));
    floor_polish(easel, WALL_FOOT, 0.3);
    paint_polygon(easel->brush,
                  POINTS({OPENING_LEFT, WALL_FOOT}, {OPENING_RIGHT, WALL_FOOT},
                         {OPENING_RIGHT + slant + 90, -40},
                         {OPENING_LEFT + slant - 90, -40}),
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
    enum hour hour = easel->stage->view.hour;

    bookcase_paint(easel, brush_at(brush, -150, 60));
    bookcase_paint(easel, brush_at(brush, 1750, 60));
    hanging_scroll_paint(easel, brush_at(brush, 1440, 240));
    desk_paint(easel, brush_at(brush, 1400, 20));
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
    paint_blind(easel, lintel);
    paint_walls(easel, lintel);
    paint_door(easel, OPENING_LEFT - DOOR_WIDTH, lintel);
    paint_door(easel, OPENING_RIGHT, lintel);
    paint_frame(easel, lintel);
    paint_floor(easel);
    paint_furniture(easel);
}
