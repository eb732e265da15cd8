/* The motifs that people have built. */
#include "painting/land/motif.h"
#include "painting/land/water.h"
#include "painting/town/buildings.h"
#include "painting/town/houses.h"

#define SLATE 0x3c4860
#define GILT 0xffc028
#define WHITEWASH 0xfffcf4
#define LOESS 0xc88c50
#define LAMPLIGHT 0xffc060

static struct building_colours
tiled(const struct site *site, colour tiles)
{
    return building_colours_of(&site->easel, tiles, site->haze);
}

/* A door or a window is dark by day and lit in the evening. */
static void
paint_opening(const struct site *site, double x, double y, double size,
              colour by_day)
{
    paint_box(brush_in_pixels(site->easel.brush), x - size / 2, y, x + size / 2,
              y + 1.3 * size,
              FLAT(site->easel.light.has_lamps ? LAMPLIGHT
                                               : motif_tone(site, by_day)));
}

/* A white house shows either its eaves or its stepped gable. */
void
motif_house(const struct site *site)
{
    struct brush brush = brush_in_pixels(site->easel.brush);
    struct building_colours colours = tiled(site, SLATE);
    colour wall = motif_tone(site, WHITEWASH);

    if (site->seed % 2) {
        paint_box(brush, -56, 0, 56, 54, FLAT(wall));
        roof_paint(site->easel.brush, 0, 50, 150, 40, &colours);
    }
    for (int step = 0; step < 2 && site->seed % 2 == 0; step++) {
        double half = 50 - 28 * step, top = 64 + 30 * step;

        paint_box(brush, -half - 8, top, half + 8, top + 14,
                  FLAT(motif_tone(site, SLATE)));
        paint_box(brush, -half, 0, half, top, FLAT(wall));
    }
    for (int side = -1; side <= 1; side += 2)
        paint_opening(site, 24 * side, 18, 12, SLATE);
}

void
motif_bridge(const struct site *site)
{
    bridge_paint(&site->easel, brush_scaled(site->easel.brush, 0.7, 1),
                 site->haze);
}

void
motif_pagoda(const struct site *site)
{
    struct building_colours colours = tiled(site, SLATE);

    pagoda_paint(brush_scaled(site->easel.brush, 1.2, 1), 0, 0, 100, &colours);
}

void
motif_pavilion(const struct site *site)
{
    struct building_colours colours = tiled(site, SLATE);

    pavilion_paint(site->easel.brush, 0, 0, 100, &colours);
}

void
motif_temple(const struct site *site)
{
    struct building_colours colours = tiled(site, SLATE);

    palace_paint(site->easel.brush, 0, 0, 165, &colours);
}

void
motif_palace(const struct site *site)
{
    struct building_colours colours = tiled(site, 0x30b8a0);

    palace_paint(site->easel.brush, 0, 0, 165, &colours);
}

/* Gilded roofs shine at any hour. */
void
motif_golden_hall(const struct site *site)
{
    struct building_colours colours = tiled(site, GILT);

    colours.ridge = colour_mix(GILT, site->easel.light.glow, 0.2);
    colours.eaves = colour_mix(colours.eaves, 0xd88010, 0.7);
    paint_glow(site->easel.brush, 0, 50, 170, 130, site->easel.light.glow, 0.6);
    palace_paint(site->easel.brush, 0, 0, 165, &colours);
}

/* Yueyang Tower has three yellow roofs, on a stone rampart. */
void
motif_tower(const struct site *site)
{
    struct building_colours colours = tiled(site, 0xe8a020);
    struct brush brush = site->easel.brush;

    paint_polygon(brush, POINTS({-56, 0}, {-48, 22}, {48, 22}, {56, 0}),
                  FLAT(colours.stone));
    paint_box(brush, -28, 22, 28, 50, FLAT(colours.timber));
    paint_opening(site, 0, 22, 10, SLATE);
    roof_paint(brush, 0, 36, 100, 15, &colours);
    palace_paint(brush, 0, 46, 86, &colours);
}

void
motif_gate(const struct site *site)
{
    struct building_colours colours = tiled(site, SLATE);

    paint_polygon(site->easel.brush,
                  POINTS({-72, 0}, {-62, 44}, {62, 44}, {72, 0}),
                  FLAT(motif_tone(site, 0xb09068)));
    paint_opening(site, 0, 0, 20, SLATE);
    palace_paint(site->easel.brush, 0, 42, 104, &colours);
}

/* A beacon gives smoke by day and fire by night. */
void
motif_beacon(const struct site *site)
{
    struct brush brush = site->easel.brush;
    colour lit = motif_tone(site, LOESS), shade = motif_tone(site, 0x885030),
           smoke = motif_tone(site, 0x887870);

    paint_stroke(
        brush, POINTS({0, 80}, {4, 120}, {-6, 160}, {18, 220}), 8, 26,
        DOWNWARDS(220, 80, see_through(smoke, 0), see_through(smoke, 0.6)));
    if (site->easel.light.has_lamps)
        paint_glow(brush, 0, 92, 30, 38, LAMPLIGHT, 1);
    paint_polygon(brush,
                  POINTS({-44, -8}, {-30, 88}, {-14, 88}, {-14, 74}, {14, 74},
                         {14, 88}, {30, 88}, {44, -8}),
                  ACROSS(0, 20, lit, shade));
    paint_opening(site, 0, 34, 12, 0x482818);
}

/* The cliff of Mogao has rows of caves, and a stack of roofs against it. */
void
motif_caves(const struct site *site)
{
    struct building_colours colours = tiled(site, 0xa84828);
    struct brush brush = site->easel.brush;
    colour rock = motif_tone(site, LOESS);

    paint_curve(brush,
                POINTS({-190, 0}, {-190, 0}, {-145, 26}, {-122, 70}, {-50, 80},
                       {30, 86}, {118, 72}, {145, 28}, {190, 0}, {190, 0}),
                DOWNWARDS(86, 0, motif_tone(site, 0xa86840), rock, rock,
                          site->easel.light.earth));
    for (int i = 0; i < 12; i++)
        if ((site->seed >> i) % 8 > 0)
            paint_opening(site, (i % 2 ? 1 : -1) * (52 + 24 * (i / 2 % 3)),
                          (i < 6 ? 18 : 44) + 5 * (i % 3), 8 + i % 4, 0x583020);
    for (int i = 0; i < 5; i++) {
        paint_box(brush, -24 + 3 * i, 19 * i, 24 - 3 * i, 19 * i + 12,
                  FLAT(colours.timber));
        roof_paint(brush, 0, 19 * i + 9, 78 - 9 * i, 12, &colours);
    }
}

void
motif_stupa(const struct site *site)
{
    struct brush brush = site->easel.brush;
    const struct fill *plaster = ACROSS(-10, 26, motif_tone(site, WHITEWASH),
                                        motif_tone(site, 0xa8a0a8));

    paint_polygon(brush, POINTS({-10, 54}, {0, 108}, {10, 54}),
                  FLAT(motif_tone(site, 0xe09818)));
    paint_oval(brush, 0, 40, 23, 20, plaster);
    paint_box(brush, -26, 12, 26, 24, FLAT(motif_tone(site, 0xb5402c)));
    paint_box(brush, -36, -4, 36, 12, plaster);
}

void
motif_yurt(const struct site *site)
{
    struct brush brush = site->easel.brush;

    paint_polygon(
        brush,
        POINTS({-76, 0}, {-76, 54}, {-16, 98}, {16, 98}, {76, 54}, {76, 0}),
        ACROSS(10, 76, motif_tone(site, WHITEWASH),
               motif_tone(site, 0xc8ccd0)));
    paint_box(brush, -76, 46, 76, 58, FLAT(motif_tone(site, 0x4880c0)));
    paint_opening(site, 0, 0, 32, 0xc84028);
}

void
motif_junk(const struct site *site)
{
    struct brush brush = site->easel.brush;
    colour cloth = motif_tone(site, site->seed % 3 ? 0xb86030 : 0xd8a058),
           wood = motif_tone(site, 0x483830);

    for (int mast = 0; mast < 2; mast++) {
        struct brush sail = brush_scaled(brush_at(brush, 44 * mast - 12, 20),
                                         1 - 0.4 * mast, 1 - 0.36 * mast);

        paint_polygon(sail,
                      POINTS({-32, 0}, {-32, 44}, {-18, 86}, {18, 62}, {22, 0}),
                      FLAT(cloth));
        for (int y = 14; y < 60 && site->easel.has_detail; y += 15)
            paint_stroke(sail, POINTS({-31, y + 4}, {19, y}), 1, 1,
                         FLAT(see_through(wood, 0.4)));
    }
    paint_polygon(brush,
                  POINTS({-58, 22}, {-42, -2}, {40, -2}, {60, 18}, {0, 13}),
                  FLAT(wood));
}

void
motif_sampan(const struct site *site)
{
    water_paint_boat(&site->easel, (struct point){0, 0});
}
