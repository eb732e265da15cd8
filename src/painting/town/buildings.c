#include "painting/town/buildings.h"

#include <math.h>

#define VERMILION 0xb5402c
#define DOORWAY 0x582820
#define LAMPLIGHT 0xffb95c
#define STONE 0xbdb4a0
#define SOOT 0x281410

struct building_colours
building_silhouette(colour c)
{
    return (struct building_colours){c, c, c, c, c};
}

colour
building_tone(const struct easel *easel, colour by_day, double haze)
{
    const struct light *light = &easel->light;
    /* After sunset, buildings stand dark against the sky. */
    double gloom = easel->light.has_lamps ? 0.45 : 0;

    return colour_mix(
        colour_mix(light_on(light, by_day), light->ranges[RANGES - 1], gloom),
        colour_mix(light->mist, light->ranges[0], 0.6), haze);
}

struct building_colours
building_colours_of(const struct easel *easel, colour tiles, double haze)
{
    const struct light *light = &easel->light;

    return (struct building_colours){
        light->has_snow ? colour_mix(light->white, light->mist, haze)
                        : building_tone(easel, tiles, haze),
        building_tone(easel, colour_mix(tiles, SOOT, 0.6), haze),
        building_tone(easel, VERMILION, haze),
        light->has_lamps ? colour_mix(LAMPLIGHT, light->mist, haze * 0.7)
                         : building_tone(easel, DOORWAY, haze),
        building_tone(easel, STONE, haze)};
}

/* Paints a roof that slopes from a ridge, which is this part of its width. */
static void
paint_slopes(struct brush brush, double y, double width, double height,
             double ridge, const struct building_colours *colours)
{
    double run = 1 - ridge;
    double waist = ridge + 0.28 * run, foot = ridge + 0.68 * run;

    brush = brush_scaled(brush_at(brush, 0, y), width / 2, height);
    paint_curve(
        brush,
        POINTS({-ridge, 1}, {-ridge, 1}, {ridge, 1}, {ridge, 1}, {waist, 0.6},
               {foot, 0.38}, {1, 0.46}, {1, 0.46}, {foot + 0.02, 0.08},
               {waist / 2, 0}, {-waist / 2, 0}, {-foot - 0.02, 0.08},
               {-1, 0.46}, {-1, 0.46}, {-foot, 0.38}, {-waist, 0.6}),
        DOWNWARDS(1, 0, colours->ridge, colours->ridge, colours->eaves));
}

void
roof_paint(struct brush brush, double x, double y, double width, double height,
           const struct building_colours *colours)
{
    double ridge = fmax(1 - 2.2 * height / width, 0.3), end = ridge * width / 2;

    brush = brush_at(brush, x, y);
    paint_slopes(brush, 0, width, 0.88 * height, ridge, colours);
    if (height < 3 * brush_pixel(brush).y)
        return;
    for (int side = -1; side <= 1; side += 2)
        paint_stroke(brush_scaled(brush, side, 1),
                     POINTS({0, 0.86 * height}, {0.85 * end, 0.88 * height},
                            {end + 0.06 * height, 1.04 * height}),
                     0.1 * height, 0.1 * height, FLAT(colours->eaves));
}

/* Paints walls between columns, or plain timber if those would be a blur. */
static void
paint_storey(struct brush brush, double half_width, double bottom, double top,
             int bays, const struct building_colours *colours)
{
    double pixel = brush_pixel(brush).x;

    bays = LESSER(bays, (int)(half_width / pixel / 1.1));
    paint_box(brush, -half_width, bottom, half_width, top,
              DOWNWARDS(top, bottom, colours->eaves, colours->timber,
                        colours->timber));
    for (int i = 0; i < bays; i++) {
        double bay = 2 * half_width / bays, x = (i + 0.5) * bay - half_width;

        paint_box(brush, x - 0.24 * bay, bottom, x + 0.24 * bay,
                  top - 0.25 * (top - bottom), FLAT(colours->wall));
    }
}

void
pavilion_paint(struct brush brush, double x, double y, double height,
               const struct building_colours *colours)
{
    const struct fill *timber = FLAT(colours->timber);

    brush = brush_scaled(brush_at(brush, x, y), height / 100, height / 100);
    for (int side = -1; side <= 1; side += 2) {
        paint_box(brush, side * 27, 0, side * 34, 54, timber);
        if (brush_pixel(brush).x < FINE_PIXEL)
            paint_box(brush, side * 11, 0, side * 14, 54, timber);
        paint_box(brush, side * 12, 17, side * 40, 20, timber);
    }
    paint_box(brush, -34, 44, 34, 54, timber);
    paint_box(brush, -46, 0, 46, 8, FLAT(colours->stone));
    paint_slopes(brush, 50, 124, 42, 0.04, colours);
    paint_leaf(brush, (struct point){0, 86}, (struct point){0, 104}, 8,
               FLAT(colours->eaves));
}

void
pagoda_paint(struct brush brush, double x, double y, double height,
             const struct building_colours *colours)
{
    brush = brush_scaled(brush_at(brush, x, y), height / 100, height / 100);

    int storeys = (int)CLAMP(76 / brush_pixel(brush).y / 2, 3, 7);
    double rise = 76.0 / storeys;

    paint_stroke(brush, POINTS({0, 76}, {0, 100}), 3, 0.5,
                 FLAT(colours->eaves));
    paint_box(brush, -15, 0, 15, 4, FLAT(colours->stone));
    for (int i = 0; i < storeys; i++) {
        double base = 4 + i * rise, half = 11 - 6.0 * i / storeys;
        bool is_top = i == storeys - 1;

        paint_storey(brush, half, base, base + 0.6 * rise, 3, colours);
        paint_slopes(brush, base + 0.5 * rise, 2 * half + 21,
                     (is_top ? 0.8 : 0.52) * rise, is_top ? 0.08 : 0.42,
                     colours);
    }
}

void
palace_paint(struct brush brush, double x, double y, double width,
             const struct building_colours *colours)
{
    brush = brush_scaled(brush_at(brush, x, y), width / 100, width / 100);
    paint_box(brush, -44, 0, 44, 5, FLAT(colours->stone));
    paint_storey(brush, 35, 5, 22, 5, colours);
    paint_storey(brush, 26, 30, 40, 5, colours);
    paint_slopes(brush, 20, 100, 12, 0.58, colours);
    roof_paint(brush, 0, 38, 84, 22, colours);
}

void
lattice_paint(struct brush brush, int count, colour wood, colour paper)
{
    const double half = LATTICE_SIZE / 2.0;
    bool is_fine = brush_pixel(brush).x < FINE_PIXEL;
    double bar = is_fine ? 5 : 10;

    paint_box(brush, 0, 0, count * LATTICE_SIZE, LATTICE_SIZE, FLAT(paper));
    for (int i = 0; i < count; i++) {
        struct brush square = brush_at(brush, half + i * LATTICE_SIZE, half);

        paint_box(square, half - bar, -half, half, half, FLAT(wood));
        /* Each square holds a smaller one, which is tied to its sides. */
        for (int turn = 0; turn < 4; turn++) {
            struct brush side = brush_turned(square, turn * M_PI / 2);

            paint_box(side, 20 - bar, -20, 20, 20, FLAT(wood));
            if (is_fine)
                paint_box(side, 20, -5, half, 5, FLAT(wood));
        }
    }
}
