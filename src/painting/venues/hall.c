/* A palace hall, seen down its length to the roofs and mountains beyond. */
#include <math.h>

#include "painting/land/landscape.h"
#include "painting/land/trees.h"
#include "painting/town/buildings.h"
#include "painting/town/furniture.h"
#include "painting/town/interior.h"
#include "painting/venues/venues.h"

/* Lines along the hall meet here. */
#define EYE ((struct point){800, 190})
/* These are sizes at depth 1. At depth 2 they look half as large. */
#define HALF_SPAN 790
#define COLUMN_RADIUS 44
#define BEAM_FOOT 1060
#define BEAM_TOP 1170
#define FAR_END 2.6
/* Nearer than this, the sides of the hall are hung with silk. */
#define CURTAINS_END 1.7
#define FLOOR_EDGE 120

#define VERMILION 0xb83420
#define GOLD 0xe8b448
#define AZURITE 0x205888
#define MALACHITE 0x2c8470
#define GOLDEN_TILES 0xf0a020

/* One pair of columns, with the beam that they carry. */
struct bay {
    const struct easel *easel;
    struct brush brush; /* its origin is on the floor, between the columns */
    double depth, haze;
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
        depth, 0.36 * (depth - 1)};
}

static void
paint_palaces(const struct easel *easel)
{
    colour mist = easel->light.mist;
    struct building_colours far =
                                building_colours_of(easel, GOLDEN_TILES, 0.45),
                            near =
                                building_colours_of(easel, GOLDEN_TILES, 0.18);

    for (int side = -1; side <= 1 && easel->has_detail; side += 2)
        palace_paint(easel->brush, EYE.x + side * 250, FLOOR_EDGE, 220, &far);
    palace_paint(easel->brush, EYE.x, FLOOR_EDGE + 10, 380, &near);
    paint_box(easel->brush, -FAR, FLOOR_EDGE, FAR, 190,
              DOWNWARDS(190, FLOOR_EDGE, see_through(mist, 0),
                        see_through(mist, 0.85)));
}

static void
paint_outside(const struct easel *easel)
{
    struct easel outside =
        easel_outside(easel, (struct point){240, 30}, 0.7, 320, 1280, 600);

    landscape_paint_sky(&outside);
    landscape_paint_ranges(&outside);
    paint_palaces(easel);
}

/* The curtains hang in long folds from the ceiling to the floor. */
static void
paint_curtains(const struct easel *easel, struct brush half)
{
    double edge = HALF_SPAN / CURTAINS_END;
    colour silk = indoor_colour(easel, 0xf0cc88),
           shade = indoor_colour(easel, 0x784020);

    paint_polygon(
        half,
        POINTS({edge, 80}, {HALF_SPAN, 30}, {FAR, 30}, {FAR, FAR}, {edge, FAR}),
        DOWNWARDS(860, 0, shade, colour_mix(shade, silk, 0.6), silk, silk,
                  colour_mix(shade, silk, 0.7)));
    for (int x = 540; x < easel->right - easel->left; x += 80)
        paint_box(half, x, 60, x + 20, FAR, FLAT(see_through(shade, 0.13)));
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
    struct bay far = bay_at(easel, FAR_END);
    double edge = EYE.y + (BEAM_FOOT - EYE.y) / FAR_END;

    paint_box(easel->brush, -FAR, edge, FAR, FAR,
              DOWNWARDS(860, edge, indoor_colour(easel, 0x502820),
                        hazy(&far, 0x904828)));
}

/* A column is lit on the side that faces the middle of the hall. */
static void
paint_column(const struct bay *bay, struct brush brush)
{
    double foot = brush_snap(brush, (struct point){-COLUMN_RADIUS, 0}).x;
    double r = COLUMN_RADIUS;
    colour red = hazy(bay, VERMILION), dark = hazy(bay, 0x701814);

    brush = brush_at(brush, foot + r, 0);
    paint_box(brush, -r, -260, r, 0,
              DOWNWARDS(0, -260, see_through(red, 0.55), see_through(red, 0)));
    paint_box(brush, -r, 0, r, BEAM_TOP, FLAT(red));
    paint_box(brush_in_pixels(brush), 0.2 * r, 0, r, BEAM_TOP, FLAT(dark));
    if (bay->depth < CURTAINS_END)
        paint_box(brush, -0.7 * r, 0, -0.4 * r, BEAM_TOP,
                  FLAT(hazy(bay, 0xe06038)));
    paint_polygon(brush,
                  POINTS({-r - 16, 0}, {-r - 16, 20}, {-r, 44}, {r, 44},
                         {r + 16, 20}, {r + 16, 0}),
                  FLAT(hazy(bay, 0xb8a088)));
}

/* A bracket reaches left from the top of a column, under its beam. */
static void
paint_bracket(const struct bay *bay, struct brush brush)
{
    static const struct point outline[] = {
        {0, 0},      {0, 0},      {-230, 0},   {-230, 0},
        {-180, -34}, {-120, -40}, {-120, -40}, {-86, -76},
        {-44, -84},  {-44, -84},  {0, -150},   {0, -150}};

    paint_curve(brush, outline, COUNT(outline), FLAT(hazy(bay, GOLD)));
    paint_curve(brush_scaled(brush, 0.8, 0.76), outline, COUNT(outline),
                FLAT(hazy(bay, MALACHITE)));
}

static void
paint_cloud_scroll(struct brush brush, const struct fill *gold)
{
    paint_stroke(brush,
                 POINTS({0, -22}, {50, -16}, {96, 18}, {130, 10}, {124, -16},
                        {100, -10}),
                 13, 8, gold);
    paint_oval(brush, 0, 10, 24, 18, gold);
}

/* Paints a pointed panel that reaches this far from the middle of a beam. */
static void
paint_panel(struct brush brush, double reach, colour c)
{
    const double half = (BEAM_TOP - BEAM_FOOT) / 2.0;

    paint_polygon(brush,
                  POINTS({0, -half}, {reach - 40, -half}, {reach, 0},
                         {reach - 40, half}, {0, half}),
                  FLAT(c));
}

/* Paints the right half of a beam, in blue and green panels parted by gold. */
static void
paint_beam(const struct bay *bay, struct brush brush, double length)
{
    const double depth = BEAM_TOP - BEAM_FOOT;
    struct brush middle = brush_at(brush, 0, depth / 2);
    colour gold = hazy(bay, GOLD);

    paint_box(brush, 0, 0, length, depth, FLAT(hazy(bay, AZURITE)));
    if (bay->depth == 1 || bay->easel->has_detail) {
        paint_panel(middle, 600, gold);
        paint_panel(middle, 580, hazy(bay, MALACHITE));
        paint_panel(middle, 300, gold);
        paint_panel(middle, 280, hazy(bay, AZURITE));
    }
    if (bay->easel->has_detail && bay->depth < 2) {
        paint_cloud_scroll(middle, FLAT(gold));
        paint_oval(middle, 430, 0, 30, 24, FLAT(gold));
    }
    paint_box(brush, 0, 0, length, 12, FLAT(gold));
}

static void
paint_bay(const struct easel *easel, double depth)
{
    struct bay bay = bay_at(easel, depth);

    for (int side = -1; side <= 1; side += 2) {
        struct brush half = brush_scaled(bay.brush, side, 1);

        if (depth == CURTAINS_END)
            paint_curtains(
                easel, brush_scaled(brush_at(easel->brush, EYE.x, 0), side, 1));
        paint_beam(&bay, brush_at(half, 0, BEAM_FOOT),
                   depth > CURTAINS_END ? 2 * HALF_SPAN : HALF_SPAN);
        paint_bracket(&bay,
                      brush_at(half, HALF_SPAN - COLUMN_RADIUS, BEAM_FOOT));
        paint_column(&bay, brush_at(half, HALF_SPAN, 0));
    }
}

/* The nearest columns frame the picture. A lower beam ties them together. */
static void
paint_portal(const struct easel *easel)
{
    const double tie = 780;
    struct bay bay = bay_at(easel, 1);

    paint_box(easel->brush, -FAR, tie, FAR, FAR,
              FLAT(indoor_colour(easel, 0x401c18)));
    for (int side = -1; side <= 1; side += 2) {
        struct brush half = brush_scaled(bay.brush, side, 1);

        for (int y = 0; tie + y < easel->top; y += 280)
            paint_beam(&bay, brush_at(half, 0, tie + y), FAR);
        for (int x = HALF_SPAN; x < easel->right - easel->left; x += 480) {
            paint_bracket(&bay, brush_at(half, x - COLUMN_RADIUS, tie));
            paint_column(&bay, brush_at(half, x, 0));
        }
    }
}

static void
paint_crane(const struct easel *easel)
{
    struct point foot = {1460, 20};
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
    static const double depths[] = {FAR_END, 2.12, CURTAINS_END};

    paint_outside(easel);
    paint_floor(easel);
    paint_ceiling(easel);
    for (int i = 0; i < COUNT(depths); i++)
        paint_bay(easel, depths[i]);
    paint_portal(easel);
    paint_crane(easel);
}
