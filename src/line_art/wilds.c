/* The wilds: a dotted skyline for each province, and one emblem on it. */
#include <math.h>

#include "base/macros.h"
#include "line_art/venues.h"
#include "paint/stroke.h"
#include "rules/journey.h"

#define HORIZON 340 /* above the heads of the people */
#define PERIOD 800  /* a skyline repeats after this many world units */
#define MOST_CORNERS 14
#define EMBLEM_ROWS 3
#define DOT_SPACING 26

static const struct skyline {
    enum ink ink, emblem_ink;
    /* These go from the start of a period to its end, measured from HORIZON. */
    struct point corners[MOST_CORNERS];
    const char *emblem[EMBLEM_ROWS];
} skylines[PROVINCES] = {
    /* clang-format off */
    [PROVINCE_JIANGNAN] = {INK_TILE, INK_BLOSSOM,
        {{0, 0}, {300, 0}, {300, 50}, {360, 50}, {360, 100}, {460, 100},
         {460, 50}, {520, 50}, {520, 0}, {PERIOD, 0}},
        {"  * *  ", "* \\|/ *", "   |   "}},
    [PROVINCE_GUILIN] = {INK_BAMBOO, INK_LEAF,
        {{0, 0}, {260, 0}, {300, 220}, {350, 270}, {400, 220}, {440, 20},
         {480, 140}, {520, 170}, {560, 140}, {600, 0}, {PERIOD, 0}},
        {"", " \\\\|// ", "  \\|/  "}},
    [PROVINCE_DONGTING] = {INK_HILL, INK_LIGHT_WOOD,
        {{0, 0}, {PERIOD, 0}},
        {"  /| |\\", " /_| |_\\", " \\_____/"}},
    [PROVINCE_HUANGSHAN] = {INK_TILE, INK_BAMBOO,
        {{0, 0}, {280, 0}, {330, 200}, {360, 130}, {410, 320}, {460, 110},
         {490, 170}, {540, 0}, {PERIOD, 0}},
        {"  ^^^  ", "^^^|   ", "   |^^^"}},
    [PROVINCE_GORGES] = {INK_TILE, INK_RED_SHADE,
        {{0, 0}, {200, 0}, {240, 160}, {280, 170}, {300, 320}, {500, 340},
         {540, 190}, {580, 170}, {600, 0}, {PERIOD, 0}},
        {"  ***  ", " ***** ", "   |   "}},
    [PROVINCE_EMEI] = {INK_BAMBOO, INK_LAMP_GLOW,
        {{0, 0}, {140, 0}, {320, 130}, {480, 260}, {540, 260}, {580, 80},
         {680, 0}, {PERIOD, 0}},
        {"  _^_  ", "._/_\\_.", " |n n| "}},
    [PROVINCE_DUNHUANG] = {INK_WOOD, INK_LIGHT_WOOD,
        {{0, 0}, {120, 0}, {280, 40}, {420, 130}, {500, 60}, {620, 10},
         {PERIOD, 0}},
        {"      _", " /\\/\\/ ", " |  |  "}},
    [PROVINCE_STEPPE] = {INK_LEAF, INK_CORD,
        {{0, 0}, {160, 0}, {320, 40}, {480, 40}, {640, 0}, {PERIOD, 0}},
        {"", " .-^-. ", " |_n_| "}},
    [PROVINCE_KUNLUN] = {INK_BRICK, INK_CORD,
        {{0, 0}, {100, 0}, {240, 170}, {290, 130}, {420, 320}, {560, 110},
         {600, 140}, {700, 0}, {PERIOD, 0}},
        {"   !   ", "  (_)  ", " /___\\ "}},
    [PROVINCE_PENGLAI] = {INK_HILL, INK_CORD,
        {{0, 0}, {60, 30}, {120, 0}, {180, 30}, {240, 0}, {330, 0}, {360, 130},
         {440, 130}, {470, 0}, {560, 0}, {620, 30}, {680, 0}, {740, 30},
         {PERIOD, 0}},
        {"\\v/    ", "    \\v/", ""}},
    /* clang-format on */
};

/* A skyline is dotted, since a line would look like a slope to land on. */
static void
stroke_skyline(struct canvas *canvas, const struct skyline *skyline, double x)
{
    for (const struct point *from = skyline->corners; from->x < PERIOD;
         from++) {
        struct point way = {from[1].x - from->x, from[1].y - from->y};
        int dots = (int)ceil(hypot(way.x, way.y) / DOT_SPACING);

        for (int i = 0; i < dots; i++)
            stroke_speck(canvas,
                         (struct point){x + from->x + way.x * i / dots,
                                        HORIZON + from->y + way.y * i / dots},
                         '.', skyline->ink);
    }
}

static void
stroke_emblem(struct canvas *canvas, const struct skyline *skyline, double x)
{
    int left = viewport_col(&canvas->viewport, x) - 3,
        top = viewport_row(&canvas->viewport, HORIZON) - EMBLEM_ROWS;

    for (int row = 0; row < EMBLEM_ROWS; row++) {
        for (int col = 0; skyline->emblem[row][col] != '\0'; col++) {
            const struct cell *cell =
                grid_at(&canvas->grid, left + col, top + row);

            if (cell != NULL && cell->tag == TAG_NONE)
                canvas_put(canvas, left + col, top + row,
                           (uint32_t)skyline->emblem[row][col],
                           skyline->emblem_ink);
        }
    }
}

void
wilds_stroke(struct canvas *canvas, const struct tableau *tableau)
{
    const struct skyline *skyline = &skylines[tableau->view.province];
    int shift = view_vantage(&tableau->view) * PERIOD / VANTAGES;

    for (int x = shift - 3 * PERIOD; x < 2 * WORLD_WIDTH; x += PERIOD)
        stroke_skyline(canvas, skyline, x);
    stroke_emblem(canvas, skyline, shift + PERIOD);
}
