#include "painting/map.h"

#include <math.h>

#include "paint/shapes.h"
#include "painting/town/buildings.h"
#include "rules/rng.h"

#define SILK 0xe9d3a0
#define MIST 0xf4e8c6
#define AZURITE 0x1f5c8c
#define MALACHITE 0x3f9a80
#define YOUNG_GRASS 0xa5bd86
#define WATER 0xb4cdb4
#define PINE 0x17453a
#define CINNABAR 0xc23a22
#define OCHRE 0x8a5410
/* A smaller fir would be a smudge. */
#define LEAST_FIR 3
/* Landmarks need this much room between two legs. */
#define LEAST_LANDMARK_LEG 11
#define PATH_WIDTH 0.6
/* The sky above the last leg is this much of a leg's height. */
#define SKY_LEGS 0.45

/* The unit of the painting is a column's width, and a row is two units high. */
struct sheet {
    struct brush brush;
    const struct map_shape *shape;
    double width, height, leg_height;
    struct rng rng;
};

/* These are parts of the sheet's width and height. The farthest come first. */
static const struct mountain {
    double x, foot, half_width, height, haze;
} mountains[] = {{0.55, 0.7, 0.16, 0.2, 0.72},   {0.97, 0.66, 0.16, 0.28, 0.62},
                 {0.31, 0.62, 0.13, 0.28, 0.36}, {0.15, 0.56, 0.19, 0.42, 0.22},
                 {0.72, 0.34, 0.21, 0.42, 0.14}, {0.06, 0.2, 0.17, 0.34, 0.08},
                 {0.44, 0.16, 0.12, 0.2, 0.3},   {0.95, -0.04, 0.18, 0.34, 0}};

static double
rows_a_leg(const struct map_shape *shape)
{
    return shape->rows / (shape->legs + SKY_LEGS);
}

struct map_place
map_stop(const struct map_shape *shape, int stop)
{
    int leg = stop / shape->stops_a_leg, step = stop % shape->stops_a_leg;
    double along = (step + 0.5) / shape->stops_a_leg;
    double across = leg % 2 == 0 ? along : 1 - along;
    double apart = rows_a_leg(shape);
    /* Legs that lie close waver together, or their stops would collide. */
    double wave = 0.5 + 0.5 * sin(9 * across + (apart >= 3 ? 0.9 * leg : 0));
    int rise = (int)lround(wave * fmax(floor(0.4 * apart), 1));

    return (struct map_place){(int)lround(1 + across * (shape->cols - 2)),
                              shape->rows - 2 - (int)(leg * apart) - rise};
}

static double
random_between(struct sheet *sheet, double least, double most)
{
    return least + (most - least) * rng_between(&sheet->rng, 0, 100) / 100.0;
}

/* A crag is one unit high and two wide, and its foot is lost in mist. */
static void
paint_crag(struct brush brush, double haze)
{
    colour top = colour_mix(AZURITE, MIST, haze),
           side = colour_mix(MALACHITE, MIST, haze),
           foot = colour_mix(YOUNG_GRASS, MIST, haze);

    paint_curve(brush,
                POINTS({-1.2, 0}, {-1.2, 0}, {-0.82, 0.3}, {-0.66, 0.55},
                       {-0.46, 0.6}, {-0.3, 0.88}, {-0.05, 1}, {0.18, 0.9},
                       {0.32, 0.7}, {0.52, 0.62}, {0.72, 0.3}, {1.2, 0},
                       {1.2, 0}),
                DOWNWARDS(1, 0, top, colour_mix(top, side, 0.5), side, foot,
                          see_through(colour_mix(foot, MIST, 0.7), 0.85),
                          see_through(MIST, 0)));
}

static void
paint_fir(struct brush brush, colour c)
{
    paint_box(brush, -0.04, 0, 0.04, 0.4, FLAT(c));
    for (int tier = 0; tier < 3; tier++) {
        double foot = 0.2 + 0.23 * tier, half = 0.3 - 0.07 * tier;

        paint_polygon(brush,
                      POINTS({-half, foot}, {0, foot + 0.38}, {half, foot}),
                      FLAT(c));
    }
}

/* A mountain is a tall crag, with lower ones and a few firs in front. */
static void
paint_mountain(struct sheet *sheet, const struct mountain *mountain)
{
    double x = sheet->shape->seed % 2 ? mountain->x : 1 - mountain->x;
    double half = mountain->half_width * sheet->width,
           height = mountain->height * sheet->height;
    struct brush brush = brush_at(sheet->brush, x * sheet->width,
                                  mountain->foot * sheet->height);

    paint_crag(brush_scaled(brush, half, height), mountain->haze);
    for (int side = -1; side <= 1; side += 2) {
        double out = side * random_between(sheet, 0.45, 0.8) * half;
        double lower = random_between(sheet, 0.5, 0.72) * height;
        double fir = sheet->height / 20;
        struct brush spur = brush_at(brush, out, -0.08 * height);

        paint_crag(brush_scaled(spur, side * 0.7 * half, lower),
                   mountain->haze);
        for (int i = -1; i <= 1 && fir >= LEAST_FIR && mountain->haze < 0.3;
             i++)
            paint_fir(brush_scaled(brush_at(spur, i * 0.5 * fir,
                                            lower * 0.96 - i * i * 0.3 * fir),
                                   fir, fir),
                      colour_mix(PINE, MIST, mountain->haze));
    }
}

static void
paint_sky(const struct sheet *sheet)
{
    double unit = sheet->leg_height;

    paint_box(
        sheet->brush, 0, 0, sheet->width, sheet->height,
        DOWNWARDS(sheet->height, 0, 0xdcb572, SILK, MIST, MIST, MIST, WATER));
    paint_oval(brush_as(sheet->brush, ROLE_COLOURED),
               sheet->width * (sheet->shape->seed % 2 ? 0.74 : 0.26),
               sheet->height - 0.4 * unit, 0.3 * unit, 0.3 * unit,
               FLAT(CINNABAR));
}

/* A temple waits at the top of the path, and a fisherman at its foot. */
static void
paint_landmarks(const struct sheet *sheet)
{
    struct building_colours temple = {PINE, PINE, CINNABAR, MIST, OCHRE};
    struct brush boat = brush_scaled(
        brush_at(sheet->brush, 0.36 * sheet->width, 0.125 * sheet->height),
        sheet->height / 28, sheet->height / 28);

    if (sheet->leg_height < LEAST_LANDMARK_LEG)
        return;
    pagoda_paint(sheet->brush,
                 (sheet->shape->seed % 2 ? 0.325 : 0.675) * sheet->width,
                 0.875 * sheet->height, 0.115 * sheet->height, &temple);
    paint_curve(boat,
                POINTS({-1.5, 0.4}, {-1.5, 0.4}, {-0.7, -0.1}, {0.8, -0.1},
                       {1.6, 0.5}, {1.6, 0.5}, {0, 0.2}),
                FLAT(PINE));
    paint_curve(boat, POINTS({-0.8, 0.2}, {-0.6, 0.7}, {0.1, 0.7}, {0.3, 0.2}),
                FLAT(OCHRE));
    paint_leaf(boat, (struct point){0.9, 0.1}, (struct point){0.85, 1.2}, 0.35,
               FLAT(PINE));
}

/* The path runs along the foot of a row, where a block can show it sharply. */
static struct point
stop_point(const struct sheet *sheet, int stop)
{
    struct map_place place = map_stop(sheet->shape, stop);

    return (struct point){place.col,
                          sheet->height - 2 * place.row - 2 + PATH_WIDTH / 2};
}

/* The path swings wide at a bend, and sags or arches between other stops. */
static void
paint_path(const struct sheet *sheet, int stops)
{
    int a_leg = sheet->shape->stops_a_leg;
    double pitch = sheet->width / a_leg;

    for (int stop = 0; stop < stops; stop++) {
        struct point to = stop_point(sheet, stop),
                     from = stop > 0 ? stop_point(sheet, stop - 1)
                                     : (struct point){-1, to.y - 2};
        struct point middle = {(from.x + to.x) / 2, (from.y + to.y) / 2};
        double out = (stop / a_leg % 2 == 1 ? 0.42 : -0.42) * pitch;
        struct brush brush = brush_as(sheet->brush, ROLE_COLOURED);

        middle.y += from.y == to.y ? (stop % 2 == 0 ? 0.05 : -0.05) * pitch : 0;
        if (stop > 0 && stop % a_leg == 0)
            paint_stroke(brush,
                         POINTS(from, {from.x + out, (from.y + middle.y) / 2},
                                {to.x + out, (to.y + middle.y) / 2}, to),
                         PATH_WIDTH, PATH_WIDTH, FLAT(OCHRE));
        else
            paint_stroke(brush, POINTS(from, middle, to), PATH_WIDTH,
                         PATH_WIDTH, FLAT(OCHRE));
    }
}

bool
map_paint(struct surface *surface, struct display display,
          const struct map_shape *shape, int stops)
{
    display.cols = shape->cols;
    display.rows = shape->rows;
    if (!surface_begin(surface, &display,
                       (struct viewport){DOTS_ACROSS, DOTS_ACROSS,
                                         .floor_row = shape->rows}))
        return false;

    struct sheet sheet = {
        brush_for_world(surface), shape,        shape->cols, 2.0 * shape->rows,
        2 * rows_a_leg(shape),    {shape->seed}};

    paint_sky(&sheet);
    for (int i = 0; i < COUNT(mountains); i++)
        paint_mountain(&sheet, &mountains[i]);
    paint_landmarks(&sheet);
    paint_path(&sheet, stops);
    surface_finish_layer(surface);
    return true;
}
