/* The room: a scholar's study by lamplight, with a moon window. */
#include "base/macros.h"
#include "line_art/venues.h"
#include "paint/stroke.h"

#define WINDOW_RADIUS 140
#define STARS 60
/* How far the roof rises above the rafters, with a little to spare. */
#define SKYLINE 290

static const struct point window = {1220, 260};
static const struct point moon = {1270, 300};
static const struct point scroll = {1450, 180};
static const struct point table = {1320, 80};
static const int lamps[] = {-390, 310, 2010};
static const struct point stalks[][2] = {{{1125, 170}, {1125, 350}},
                                         {{1165, 135}, {1165, 385}}};
/* Each leaf runs from its stem to its tip. */
static const struct point leaves[][2] = {{{1170, 270}, {1265, 235}},
                                         {{1170, 260}, {1225, 185}},
                                         {{1170, 185}, {1235, 140}},
                                         {{1170, 335}, {1245, 380}},
                                         {{1125, 290}, {1085, 225}}};

static void
stroke_stars_and_bamboo(struct canvas *canvas, const struct field *field)
{
    int ceiling = field_ceiling(field);
    struct bounds sky = {-WORLD_WIDTH / 2, ceiling + SKYLINE,
                         3 * WORLD_WIDTH / 2, ceiling + SKYLINE + 500};

    if (ceiling > 0)
        stroke_scatter(canvas, sky, STARS, 3, INK_STAR);
    for (int i = 0; i < COUNT(leaves); i++)
        stroke_path(canvas, leaves[i], 2, INK_PATINA);
    for (int i = 0; i < COUNT(stalks); i++)
        stroke_path(canvas, stalks[i], 2, INK_PATINA);
}

static void
stroke_lamp(struct canvas *canvas, double x)
{
    stroke_line(canvas, (struct point){x, 1}, (struct point){x, 119}, INK_WOOD);
    stroke_box(canvas, x - 30, 121, x + 30, 201, INK_FLAME);
    stroke_glyph(canvas, (struct point){x, 170}, '*', INK_FLAME);
}

static void
stroke_scroll(struct canvas *canvas)
{
    double x = scroll.x, y = scroll.y;
    const struct point peak[] = {
        {x + 20, y + 70}, {x + 50, y + 140}, {x + 80, y + 70}};

    stroke_path(canvas, peak, COUNT(peak), INK_PAINTING);
    stroke_box(canvas, x - 10, y, x + 110, y + 220, INK_TILE);
}

static void
stroke_table(struct canvas *canvas)
{
    double x = table.x, y = table.y + 1;

    for (int leg = 30; leg < 240; leg += 180)
        stroke_line(canvas, (struct point){x + leg, 1},
                    (struct point){x + leg, y}, INK_WOOD);
    stroke_line(canvas, (struct point){x, y}, (struct point){x + 240, y},
                INK_WOOD);
}

/* The posts are left out: in lines they would look like something to hit. */
void
room_stroke(struct canvas *canvas, const struct tableau *tableau)
{
    stroke_oval(canvas, window, WINDOW_RADIUS, WINDOW_RADIUS, INK_TILE);
    stroke_glyph(canvas, moon, 'C', INK_MOON);
    stroke_scroll(canvas);
    stroke_table(canvas);
    for (int i = 0; i < COUNT(lamps); i++)
        stroke_lamp(canvas, lamps[i]);
    stroke_stars_and_bamboo(canvas, &tableau->field);
}
