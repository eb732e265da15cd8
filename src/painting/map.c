#include "painting/map.h"

#include <math.h>

#include "paint/shapes.h"
#include "rules/rng.h"

#define SILK 0xe9d3a0
#define MIST 0xf4e8c6
#define AZURITE 0x1f5c8c
#define MALACHITE 0x3f9a80
#define PINE 0x17453a
#define CINNABAR 0xc23a22
#define OCHRE 0x9a5a2a
/* The sky above the last leg is this much of a leg's height. */
#define SKY_LEGS 0.45

/* The unit of the painting is a column's width, and a row is two units high. */
struct sheet {
    struct brush brush;
    const struct map_shape *shape;
    double width, height, leg_height;
    struct rng rng;
};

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
    /* Each leg climbs a little as it goes, and wavers. */
    double climb = 0.3 * along + 0.13 * sin(9 * across + 0.9 * leg);

    return (struct map_place){
        (int)lround(1 + across * (shape->cols - 2)),
        shape->rows - 2 -
            (int)((leg + fmax(climb, 0)) * rows_a_leg(shape) + 0.3)};
}

static double
between(struct sheet *sheet, double least, double most)
{
    return least + (most - least) * rng_between(&sheet->rng, 0, 100) / 100.0;
}

/* A peak is one unit high and two wide, and its foot is lost in mist. */
static void
paint_peak(struct brush brush, double distance)
{
    colour top = colour_mix(AZURITE, MIST, distance * 0.5),
           side = colour_mix(MALACHITE, MIST, distance * 0.5);

    paint_curve(brush,
                POINTS({-1.2, 0}, {-1.2, 0}, {-0.75, 0.42}, {-0.48, 0.52},
                       {-0.22, 0.92}, {0.02, 1}, {0.25, 0.74}, {0.5, 0.64},
                       {0.75, 0.3}, {1.2, 0}, {1.2, 0}),
                DOWNWARDS(1, 0, top, colour_mix(top, side, 0.6), side,
                          see_through(colour_mix(side, MIST, 0.55), 0.9),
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

/* Paints the mountains behind one leg, and the mist that the leg lies in. */
static void
paint_range(struct sheet *sheet, int leg)
{
    double unit = sheet->leg_height, foot = (leg + 0.25) * unit;
    double distance = (double)leg / sheet->shape->legs;

    for (double x = between(sheet, -0.5, 0.8) * unit;
         x < sheet->width + unit;) {
        double height = between(sheet, 0.75, 1.35) * unit;
        double half = between(sheet, 0.7, 1.1) * unit;
        int facing = 2 * rng_between(&sheet->rng, 0, 1) - 1;
        struct brush at = brush_at(sheet->brush, x, foot);

        paint_peak(brush_scaled(at, facing * half, height), distance);
        if (unit > 9)
            for (int i = 0; i < 2; i++)
                paint_fir(
                    brush_scaled(brush_at(at, facing * half * (0.5 + 0.22 * i),
                                          height * (0.58 - 0.28 * i)),
                                 unit * 0.3, unit * 0.3),
                    colour_mix(PINE, MIST, distance * 0.4));
        x += between(sheet, 1, 3) * unit;
    }
}

static void
paint_sky(const struct sheet *sheet)
{
    double unit = sheet->leg_height;

    paint_box(sheet->brush, 0, 0, sheet->width, sheet->height,
              DOWNWARDS(sheet->height, 0, 0xe2bf80, SILK, MIST, MIST, MIST));
    paint_oval(brush_as(sheet->brush, ROLE_COLOURED), sheet->width * 0.66,
               sheet->height - 0.4 * unit, 0.3 * unit, 0.3 * unit,
               FLAT(CINNABAR));
}

static struct point
stop_point(const struct sheet *sheet, int stop)
{
    struct map_place place = map_stop(sheet->shape, stop);

    return (struct point){place.col, sheet->height - 2 * place.row - 1};
}

/* The path swings wide at a bend, and sags or arches between other stops. */
static void
paint_path(const struct sheet *sheet, int stops)
{
    int a_leg = sheet->shape->stops_a_leg;
    double pitch = sheet->width / a_leg,
           width = fmax(sheet->leg_height / 14, 0.55);

    for (int stop = 0; stop < stops; stop++) {
        struct point to = stop_point(sheet, stop),
                     from = stop > 0 ? stop_point(sheet, stop - 1)
                                     : (struct point){-1, to.y - 2};
        struct point middle = {(from.x + to.x) / 2, (from.y + to.y) / 2};
        double out = (stop / a_leg % 2 == 1 ? 0.42 : -0.42) * pitch;
        struct brush brush = brush_as(sheet->brush, ROLE_COLOURED);

        middle.y += (stop % 2 == 0 ? 0.04 : -0.04) * pitch;
        if (stop > 0 && stop % a_leg == 0)
            paint_stroke(brush,
                         POINTS(from, {from.x + out, (from.y + middle.y) / 2},
                                {to.x + out, (to.y + middle.y) / 2}, to),
                         width, width, FLAT(CINNABAR));
        else
            paint_stroke(brush, POINTS(from, middle, to), width, width,
                         FLAT(CINNABAR));
    }
}

bool
map_paint(struct surface *surface, struct display display,
          const struct map_shape *shape, int stops)
{
    display.cols = shape->cols;
    display.rows = shape->rows;
    if (!surface_begin(
            surface, &display,
            (struct viewport){DOTS_ACROSS, DOTS_ACROSS, 0, shape->rows}))
        return false;

    struct sheet sheet = {
        brush_for_world(surface), shape,        shape->cols, 2.0 * shape->rows,
        2 * rows_a_leg(shape),    {shape->seed}};

    paint_sky(&sheet);
    for (int leg = shape->legs - 1; leg >= 0; leg--)
        paint_range(&sheet, leg);
    paint_path(&sheet, stops);
    surface_finish_layer(surface);
    return true;
}
