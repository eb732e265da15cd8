/* A scholar's study, whose doors are slid back to show the landscape. */
#include <math.h>

#include "painting/furniture.h"
#include "painting/interior.h"
#include "painting/landscape.h"
#include "painting/trees.h"
#include "painting/venues.h"

#define WALL_FOOT 80
/* The doors stand on either side of the opening. */
#define OPENING_LEFT 520
#define OPENING_RIGHT 1280
#define DOOR_WIDTH 120
#define HIGHEST_LINTEL 640
#define LAMP_X 1560

#define PLASTER 0xecdcb8
#define TIMBER 0x5c3420
#define PALE_TIMBER 0xb08454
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
    double scale = 0.36 + lintel / 3000;
    struct easel outside = easel_outside(
        easel, (struct point){900 - scale * WORLD_WIDTH / 2, WALL_FOOT}, scale,
        OPENING_LEFT, OPENING_RIGHT, lintel);

    landscape_paint(&outside);
    paint_veranda(easel);
    if (seed / 2 % 2)
        bough_paint(easel, (struct tree){OPENING_RIGHT + 20, lintel - 110, -300,
                                         0.15, seed});
    else
        bough_paint(easel, (struct tree){OPENING_LEFT - 20, lintel - 110, 300,
                                         0.15, seed});
}

static void
paint_walls(const struct easel *easel, double lintel)
{
    colour plaster = indoor_colour(easel, PLASTER),
           shade = indoor_colour(easel, 0xb89868);
    const struct fill *wall =
        DOWNWARDS(lintel + 240, WALL_FOOT, shade, plaster, plaster);
    struct brush brush = easel->brush;

    paint_box(brush, -FAR, WALL_FOOT, OPENING_LEFT, lintel, wall);
    paint_box(brush, OPENING_RIGHT, WALL_FOOT, FAR, lintel, wall);
    paint_box(brush, -FAR, lintel, FAR, FAR, wall);
    paint_box(
        brush, -FAR, WALL_FOOT, 240, FAR,
        ACROSS(-100, 240, see_through(shade, 0.9), see_through(shade, 0)));
}

/* The paper behind a lattice glows with the light outside. */
static void
paint_lattice(const struct easel *easel, double left, double bottom,
              double right, double top)
{
    const struct light *light = &easel->light;
    colour paper = colour_mix(light->mist, indoor_colour(easel, 0xfff4d8), 0.5);
    const struct fill *bar =
        FLAT(colour_mix(indoor_colour(easel, PALE_TIMBER), paper, 0.15));
    double pitch = easel->has_detail ? 30 : 40, width = pitch / 5;

    paint_box(easel->brush, left, bottom, right, top, FLAT(paper));
    for (int i = 0; left + i * pitch < right; i++)
        paint_box(easel->brush, left + i * pitch, bottom,
                  left + i * pitch + width, top, bar);
    for (int i = 0; bottom + i * 40 < top; i++)
        if (easel->has_detail || i % 2 == 0)
            paint_box(easel->brush, left, bottom + i * 40, right,
                      bottom + i * 40 + width, bar);
}

static void
paint_door(const struct easel *easel, double left, double lintel)
{
    colour wood = indoor_colour(easel, PALE_TIMBER);
    struct brush brush = brush_at(easel->brush, left, 0);

    paint_lattice(easel, left, 200, left + DOOR_WIDTH, lintel);
    paint_box(brush, 0, WALL_FOOT, DOOR_WIDTH, 200, FLAT(wood));
    paint_box(brush, 20, WALL_FOOT + 30, DOOR_WIDTH - 20, 180,
              FLAT(indoor_colour(easel, 0xc8a070)));
    paint_box(brush, 0, WALL_FOOT, 10, lintel, FLAT(wood));
    paint_box(brush, DOOR_WIDTH - 10, WALL_FOOT, DOOR_WIDTH, lintel,
              FLAT(wood));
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
    paint_lattice(easel, OPENING_LEFT - DOOR_WIDTH, lintel,
                  OPENING_RIGHT + DOOR_WIDTH, lintel + 120);
    paint_box(brush, -FAR, lintel, FAR, lintel + 20, FLAT(pale));
    paint_box(brush, -FAR, lintel + 120, FAR, lintel + 130, FLAT(pale));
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
    struct brush brush = easel->brush;
    enum hour hour = easel->stage->view.hour;

    bookcase_paint(easel, brush_at(brush, -150, 60));
    bookcase_paint(easel, brush_at(brush, 1750, 60));
    hanging_scroll_paint(easel, brush_at(brush, 300, 160));
    desk_paint(easel, brush_at(brush, 1420, 40));
    if (hour == HOUR_NIGHT) {
        lamplight_paint(easel, (struct point){LAMP_X - 40, 320}, 520, 480, 4.5);
        lamplight_paint(easel, (struct point){200, 280}, 480, 460, 2.4);
    } else if (hour == HOUR_DUSK) {
        lamplight_paint(easel, (struct point){LAMP_X - 40, 320}, 320, 320, 1.5);
    }
    lamp_paint(easel, brush_at(brush, LAMP_X - 50, 60));
}

void
room_paint(const struct easel *easel)
{
    double lintel = lintel_height(easel);

    paint_garden(easel, lintel);
    paint_walls(easel, lintel);
    paint_door(easel, OPENING_LEFT - DOOR_WIDTH, lintel);
    paint_door(easel, OPENING_RIGHT, lintel);
    paint_frame(easel, lintel);
    paint_floor(easel);
    paint_furniture(easel);
}
