/* A palace hall, seen down its length to the roofs and mountains beyond. */
#include <math.h>

#include "painting/buildings.h"
#include "painting/furniture.h"
#include "painting/interior.h"
#include "painting/landscape.h"
#include "painting/trees.h"
#include "painting/venues.h"

/* Lines along the hall meet here. */
#define EYE ((struct point){800, 190})
/* These are sizes at depth 1. At depth 2 they look half as large. */
#define HALF_SPAN 790
#define COLUMN_RADIUS 44
#define BEAM_FOOT 1000
#define BEAM_TOP 1120
#define FAR_END 2.4
#define FLOOR_EDGE 120

#define VERMILION 0xb83420
#define GOLD 0xe8b448
#define AZURITE 0x205888
#define MALACHITE 0x2c8470
#define GOLDEN_TILES 0xf0b030

/* One pair of columns, with the beam that they carry. */
struct bay {
    const struct easel *easel;
    struct brush brush; /* its origin is on the floor, between the columns */
    double haze;
};

static colour
haze_colour(const struct easel *easel)
{
    return colour_mix(easel->light.mist, indoor_colour(easel, 0xf8d8a0),
                      easel->light.is_dark ? 0.75 : 0.4);
}

static colour
hazy(const struct bay *bay, colour at_noon)
{
    return colour_mix(indoor_colour(bay->easel, at_noon),
                      haze_colour(bay->easel), bay->haze);
}

static struct bay
bay_at(const struct easel *easel, double depth)
{
    return (struct bay){
        easel,
        brush_scaled(brush_at(easel->brush, EYE.x, EYE.y * (1 - 1 / depth)),
                     1 / depth, 1 / depth),
        1.02 * (1 - 1 / depth)};
}

static void
paint_palaces(const struct easel *easel)
{
    const struct light *light = &easel->light;
    uint32_t seed = easel->stage->view.seed;
    struct building_colours far = building_colours_of(easel, GOLDEN_TILES, 0.5),
                            near =
                                building_colours_of(easel, GOLDEN_TILES, 0.25);
    double middle = EYE.x + 20.0 * (seed % 3);

    for (int side = -1; side <= 1; side += 2) {
        palace_paint(easel->brush, middle + side * 250, FLOOR_EDGE, 220, &far);
        palace_paint(easel->brush, middle + side * 620, FLOOR_EDGE, 300, &far);
    }
    palace_paint(easel->brush, middle, FLOOR_EDGE + 10, 380, &near);
    paint_box(easel->brush, -FAR, FLOOR_EDGE, FAR, 200,
              DOWNWARDS(200, FLOOR_EDGE, see_through(light->mist, 0),
                        see_through(light->mist, 0.85)));
}

static void
paint_outside(const struct easel *easel)
{
    struct easel outside = easel_outside(easel, (struct point){240, 30}, 0.7,
                                         easel->left, easel->right, 600);

    landscape_paint_sky(&outside);
    landscape_paint_ranges(&outside);
    paint_palaces(easel);
}

static void
paint_floor(const struct easel *easel)
{
    colour stone = indoor_colour(easel, 0x785040),
           dark = indoor_colour(easel, 0x281818);

    paint_box(easel->brush, -FAR, -FAR, FAR, FLOOR_EDGE,
              DOWNWARDS(FLOOR_EDGE, -70,
                        colour_mix(stone, haze_colour(easel), 0.55), stone,
                        dark));
    floor_polish(easel, FLOOR_EDGE, 0.55);
    for (int i = -8; easel->has_detail && i <= 8; i++)
        paint_stroke(
            easel->brush,
            POINTS({EYE.x + i * 85, FLOOR_EDGE}, {EYE.x + i * 330, -80}), 2, 5,
            FLAT(see_through(dark, 0.16)));
}

/* The ceiling darkens from the far beam towards the viewer. */
static void
paint_ceiling(const struct easel *easel)
{
    struct bay far = bay_at(easel, FAR_END), near = bay_at(easel, 1.3);
    double edge = EYE.y + (BEAM_FOOT - EYE.y) / FAR_END;

    paint_box(easel->brush, -FAR, edge, FAR, FAR,
              DOWNWARDS(1100, edge, indoor_colour(easel, 0x301c20),
                        hazy(&near, 0x8c4830), hazy(&far, 0xb87848)));
}

static void
paint_column(const struct bay *bay, struct brush brush)
{
    const double r = COLUMN_RADIUS;
    colour red = hazy(bay, VERMILION);

    paint_box(brush, -r, -260, r, 0,
              DOWNWARDS(0, -260, see_through(red, 0.55), see_through(red, 0)));
    paint_box(brush, -r, 0, r, BEAM_TOP,
              ACROSS(-r, r, hazy(bay, 0xe86c40), red, hazy(bay, 0x8c2018),
                     hazy(bay, 0x501414)));
    paint_polygon(brush,
                  POINTS({-r - 16, 0}, {-r - 16, 20}, {-r, 44}, {r, 44},
                         {r + 16, 20}, {r + 16, 0}),
                  ACROSS(-r, r, hazy(bay, 0xe0d0b0), hazy(bay, 0x706058)));
}

/* A bracket reaches left from the top of a column, under its beam. */
static void
paint_bracket(const struct bay *bay, struct brush brush)
{
    paint_curve(brush,
                POINTS({0, 0}, {0, 0}, {-230, 0}, {-230, 0}, {-180, -34},
                       {-120, -40}, {-120, -40}, {-86, -76}, {-44, -84},
                       {-44, -84}, {0, -150}, {0, -150}),
                ALONG(0, 0, -40, -80, hazy(bay, AZURITE), hazy(bay, MALACHITE),
                      hazy(bay, GOLD)));
}

/* Paints the right half of a beam, in blue and green panels parted by gold. */
static void
paint_beam(const struct bay *bay, struct brush brush, double length)
{
    const double depth = BEAM_TOP - BEAM_FOOT;
    const struct fill *gold = FLAT(hazy(bay, GOLD));

    paint_box(brush, 0, 0, length, depth, FLAT(hazy(bay, AZURITE)));
    for (int x = 0; x < length; x += HALF_SPAN) {
        for (int side = -1; side <= 1; side += 2) {
            struct brush half = brush_scaled(brush_at(brush, x, 0), side, 1);

            paint_polygon(half,
                          POINTS({0, 0}, {220, 0}, {270, depth / 2},
                                 {220, depth}, {0, depth}),
                          gold);
            paint_polygon(half,
                          POINTS({0, 0}, {190, 0}, {240, depth / 2},
                                 {190, depth}, {0, depth}),
                          FLAT(hazy(bay, MALACHITE)));
        }
        if (bay->easel->has_detail) {
            paint_stroke(brush_at(brush, x, depth / 2),
                         POINTS({-140, 0}, {-90, 20}, {-40, -16}, {0, 16},
                                {40, -16}, {90, 20}, {140, 0}),
                         14, 14, gold);
            paint_oval(brush, x + HALF_SPAN / 2.0, depth / 2, 34, 26, gold);
        }
    }
    paint_box(brush, 0, 0, length, 14, gold);
}

static void
paint_bay(const struct easel *easel, double depth)
{
    struct bay bay = bay_at(easel, depth);
    double reach = fmax(easel->right - EYE.x, EYE.x - easel->left) * depth;

    for (int side = -1; side <= 1; side += 2) {
        struct brush half = brush_scaled(bay.brush, side, 1);

        paint_beam(&bay, brush_at(half, 0, BEAM_FOOT), reach);
        paint_bracket(&bay,
                      brush_at(half, HALF_SPAN - COLUMN_RADIUS, BEAM_FOOT));
        paint_bracket(
            &bay,
            brush_scaled(brush_at(half, HALF_SPAN + COLUMN_RADIUS, BEAM_FOOT),
                         -1, 1));
        paint_column(&bay, brush_at(half, HALF_SPAN, 0));
    }
}

static void
paint_cranes(const struct easel *easel)
{
    struct point foot = {1450, 30};
    struct point flame = {foot.x + CRANE_FLAME.x, foot.y + CRANE_FLAME.y};

    if (easel->light.is_dark) {
        lamplight_paint(easel, flame, 520, 620, 4);
        lamplight_paint(easel, (struct point){190, 330}, 480, 620, 3);
    }
    smoke_paint(easel, brush_at(easel->brush, flame.x, flame.y - 20), 400);
    crane_paint(easel, brush_at(easel->brush, foot.x, foot.y));
}

void
hall_paint(const struct easel *easel)
{
    static const double depths[] = {FAR_END, 1.8, 1.35, 1};

    paint_outside(easel);
    paint_floor(easel);
    paint_ceiling(easel);
    for (int i = 0; i < COUNT(depths); i++)
        paint_bay(easel, depths[i]);
    paint_cranes(easel);
}
