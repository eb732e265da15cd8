/* A palace hall, open on one side to golden roofs in the mist. Its columns and
 * fretwork keep to the edges, where they cannot be taken for obstacles. */
#include <math.h>

#include "painting/land/landscape.h"
#include "painting/land/mirror.h"
#include "painting/town/buildings.h"
#include "painting/town/interior.h"
#include "painting/venues/venues.h"

/* The two halves of the hall mirror each other about this x. */
#define MIDDLE (WORLD_WIDTH / 2.0)
#define COLUMN_X 790 /* from the middle */
#define COLUMN_RADIUS 40
#define COLUMN_SPACING 480
#define LOWEST_BEAM 800
#define BEAM_DEPTH 80
#define FLOOR_EDGE 120

#define VERMILION 0xb83420
#define GOLD 0xe8b448
#define AZURITE 0x205888
#define MALACHITE 0x2c8470
#define GOLDEN_TILES 0xf0a020

/* Each row of palaces is nearer than the last, and mist lies between them. */
static void
paint_palaces(const struct easel *easel)
{
    static const struct {
        double x, foot, width, haze;
    } rows[] = {
        {230, 190, 200, 0.65}, {470, 150, 280, 0.5}, {0, 130, 380, 0.25}};
    colour mist = easel->light.mist;

    for (int i = 0; i < COUNT(rows); i++) {
        struct building_colours colours =
            building_colours_of(easel, GOLDEN_TILES, rows[i].haze);

        for (int side = rows[i].x > 0 ? -1 : 1; side <= 1; side += 2)
            palace_paint(easel->brush, MIDDLE + side * rows[i].x, rows[i].foot,
                         rows[i].width, &colours);
        paint_box(easel->brush, -FAR, FLOOR_EDGE, FAR, rows[i].foot + 60,
                  DOWNWARDS(rows[i].foot + 60, rows[i].foot,
                            see_through(mist, 0), see_through(mist, 0.9)));
    }
}

static void
paint_floor(const struct easel *easel)
{
    colour stone = indoor_colour(easel, 0x885040),
           dark = indoor_colour(easel, 0x281818);

    paint_box(easel->brush, -FAR, -FAR, FAR, FLOOR_EDGE,
              DOWNWARDS(FLOOR_EDGE, -70,
                        colour_mix(stone, easel->light.mist, 0.2), stone,
                        dark));
    mirror_paint(easel, (struct mirror){FLOOR_EDGE, 180, 0.45, false});
    for (int i = -12; easel->has_detail && i <= 12; i++)
        paint_stroke(
            easel->brush,
            POINTS({MIDDLE + i * 110, FLOOR_EDGE}, {MIDDLE + i * 260, -80}), 2,
            5, FLAT(see_through(dark, 0.16)));
}

/* Open fretwork hangs under the beam, and steps down beside the column on its
 * right. */
static void
paint_fretwork(const struct easel *easel, struct brush column_top)
{
    static const int squares[] = {3, 1, 1};
    colour wood = indoor_colour(easel, VERMILION),
           gauze = see_through(indoor_colour(easel, GOLD), 0.5);

    for (int row = 0; row < COUNT(squares); row++) {
        struct brush brush = brush_scaled(
            brush_at(column_top, -COLUMN_RADIUS, -(row + 1) * LATTICE_SIZE), -1,
            1);

        paint_box(brush, 0, -10, squares[row] * LATTICE_SIZE, 0, FLAT(wood));
        lattice_paint(brush, squares[row], wood, gauze);
    }
}

static void
paint_column(const struct easel *easel, struct brush brush)
{
    const double r = COLUMN_RADIUS;
    colour red = indoor_colour(easel, VERMILION);

    paint_box(brush, -r, 0, r, FAR,
              ACROSS(-r, r, red, indoor_colour(easel, 0xd85030), red,
                     indoor_colour(easel, 0x701814)));
    paint_polygon(brush,
                  POINTS({-r - 16, 0}, {-r - 16, 20}, {-r, 44}, {r, 44},
                         {r + 16, 20}, {r + 16, 0}),
                  FLAT(indoor_colour(easel, 0xb8a088)));
}

/* Paints a pointed panel that reaches this far from the middle of a beam. */
static void
paint_panel(struct brush brush, double reach, colour c)
{
    const double half = BEAM_DEPTH / 2.0;

    paint_polygon(brush,
                  POINTS({0, -half}, {reach - 40, -half}, {reach, 0},
                         {reach - 40, half}, {0, half}),
                  FLAT(c));
}

/* Paints the right half of a beam, in blue and green panels parted by gold. */
static void
paint_beam(const struct easel *easel, struct brush brush)
{
    struct brush middle = brush_at(brush, 0, BEAM_DEPTH / 2.0);
    colour gold = indoor_colour(easel, GOLD),
           blue = indoor_colour(easel, AZURITE);

    paint_box(brush, 0, 0, FAR, BEAM_DEPTH, FLAT(blue));
    paint_panel(middle, 600, gold);
    paint_panel(middle, 580, indoor_colour(easel, MALACHITE));
    paint_panel(middle, 300, gold);
    paint_panel(middle, 280, blue);
    if (easel->has_detail) {
        paint_stroke(middle,
                     POINTS({0, -16}, {50, -12}, {96, 18}, {130, 10},
                            {124, -12}, {100, -8}),
                     12, 8, FLAT(gold));
        paint_oval(middle, 430, 4, 28, 20, FLAT(gold));
    }
    paint_box(brush, 0, 0, FAR, 10, FLAT(gold));
}

/* Paints the right half of the hall. */
static void
paint_timbers(const struct easel *easel, struct brush half)
{
    double beam =
        brush_snap(half, (struct point){0, fmax(LOWEST_BEAM,
                                                easel->top - 1.5 * BEAM_DEPTH)})
            .y;

    paint_box(half, 0, beam, FAR, FAR, FLAT(indoor_colour(easel, 0x581c18)));
    paint_beam(easel, brush_at(half, 0, beam));
    paint_fretwork(easel, brush_at(half, COLUMN_X, beam));
    for (int x = COLUMN_X; x < easel->right - easel->left; x += COLUMN_SPACING)
        paint_column(easel, brush_at(half, x, 0));
}

void
hall_paint(const struct easel *easel)
{
    landscape_paint_far(easel);
    paint_palaces(easel);
    paint_floor(easel);
    for (int side = -1; side <= 1; side += 2) {
        paint_timbers(easel,
                      brush_scaled(brush_at(easel->brush, MIDDLE, 0), side, 1));
        if (easel->light.is_dark)
            lamplight_paint(easel, (struct point){MIDDLE + side * 700, 480},
                            480, 700, 4);
    }
}
