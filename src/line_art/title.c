/* The title: the courtyard, with the game's name brushed across the sky. */
#include <string.h>

#include "base/macros.h"
#include "base/translate.h"
#include "line_art/venues.h"
#include "paint/stroke.h"

/* The name is this many units of its grid across, and down. */
#define NAME_WIDTH 35.0
#define NAME_HEIGHT 15.0
/* The menu and the lines under it take this many rows. */
#define MENU_ROWS 12
/* With fewer dots to a unit, the strokes would run together. */
#define LEAST_UNIT 2
#define MOST_POINTS 4

/* Each character is written on a grid of 16 by 16 units, with y down. */
struct brush_stroke {
    int count;
    struct point at[MOST_POINTS];
};

/* 投, and the top of the second character, which both scripts share. */
static const struct brush_stroke common_strokes[] = {
    {2, {{0.5, 4.5}, {5.5, 4.5}}},
    {3, {{3, 0.5}, {3, 14.5}, {1.5, 14.5}}},
    {2, {{0.5, 10.4}, {5.5, 8.4}}},
    {3, {{7.2, 6.5}, {8.5, 4.6}, {8.5, 1.5}}},
    {4, {{8.5, 1.5}, {12.5, 1.5}, {12.5, 5.5}, {15.5, 5.5}}},
    {4, {{7.5, 8.5}, {14, 8.5}, {11.4, 12.2}, {6.8, 14.6}}},
    {3, {{8.6, 9.5}, {11.2, 12.4}, {15.6, 14.6}}},
    {2, {{20, 1.5}, {34, 1.5}}},
    {2, {{27, -0.5}, {27, 3.5}}},
    {2, {{22, 3.5}, {32, 3.5}}},
    /* The cover: a dot that leans out, and a bar that hooks back in. */
    {3, {{20, 5}, {20, 6.5}, {19, 8}}},
    {4, {{20, 5.5}, {34.5, 5.5}, {34.5, 6.5}, {33, 7.6}}},
    {2, {{19.5, 14.5}, {34.5, 14.5}}}};

/* The rest of 壶 and of 壺. Each list ends with a stroke that has no points. */
static const struct brush_stroke simplified_strokes[] = {
    {2, {{25, 7.5}, {25, 14.5}}},
    {2, {{29, 7.5}, {29, 14.5}}},
    {2, {{21.5, 9.6}, {22.8, 12.4}}},
    {2, {{32.5, 9.6}, {31.2, 12.4}}},
    {0}};
static const struct brush_stroke traditional_strokes[] = {
    {4, {{25.5, 7.5}, {25.5, 9.5}, {22, 9.5}, {22, 12.5}}},
    {3, {{22, 12.5}, {25.5, 12.5}, {25.5, 14.5}}},
    {4, {{28.5, 7.5}, {28.5, 9.5}, {32, 9.5}, {32, 12.5}}},
    {3, {{32, 12.5}, {28.5, 12.5}, {28.5, 14.5}}},
    {0}};

static const char *const lettering[] = {
    "#######  #####  #     # #     # #     #",
    "   #    #     # #     # #     # #     #",
    "   #    #     # #     # ####### #     #",
    "   #    #     # #     # #     # #     #",
    "   #     #####   #####  #     #  ##### ",
};

/* A unit is a whole number of dots, so that all strokes are equally thick. */
static int
unit_for(const struct canvas *canvas)
{
    double across = canvas->grid.cols * DOTS_ACROSS / (NAME_WIDTH + 4);
    double down =
        (canvas->grid.rows - MENU_ROWS) * DOTS_DOWN / (NAME_HEIGHT + 1);

    return (int)LESSER(LESSER(across, down),
                       GREATER(canvas->viewport.scale * 21, LEAST_UNIT));
}

static bool
is_brushed(const struct canvas *canvas)
{
    return canvas->display.unicode && unit_for(canvas) >= LEAST_UNIT;
}

/* The middle of the room above the menu. */
static int
middle_row(const struct canvas *canvas)
{
    return (canvas->grid.rows - MENU_ROWS) / 2;
}

/* A stroke of the name in the current language's script; NULL past the last. */
static const struct brush_stroke *
nth_brush_stroke(int number)
{
    const struct brush_stroke *own = strcmp(_("投壶"), "投壺") == 0
                                         ? traditional_strokes
                                         : simplified_strokes;
    int common = COUNT(common_strokes);

    if (number < common)
        return &common_strokes[number];
    return own[number - common].count > 0 ? &own[number - common] : NULL;
}

static void
place_stroke(const struct canvas *canvas, const struct brush_stroke *stroke,
             struct point shift, struct point *points)
{
    int unit = unit_for(canvas),
        left = canvas->grid.cols - (int)NAME_WIDTH / 2 * unit;
    int top =
        (middle_row(canvas) * DOTS_DOWN - (int)NAME_HEIGHT / 2 * unit) / 2 * 2;

    /* The name stays below the top bar. */
    top = GREATER(top, DOTS_DOWN + unit);
    for (int i = 0; i < stroke->count; i++)
        points[i] = viewport_world(
            &canvas->viewport,
            (struct point){left + stroke->at[i].x * unit + shift.x,
                           top + stroke->at[i].y * unit + shift.y});
}

static bool
is_lettered(const struct canvas *canvas)
{
    return !is_brushed(canvas) &&
           canvas->grid.rows >= MENU_ROWS + COUNT(lettering);
}

/* Returns where in the world the lettering ends, with a column to spare. */
static double
lettering_right(const struct canvas *canvas)
{
    int col = (canvas->grid.cols + (int)strlen(lettering[0])) / 2 + 1;

    return viewport_world(&canvas->viewport,
                          (struct point){col * DOTS_ACROSS, 0})
        .x;
}

static void
stroke_lettering(struct canvas *canvas)
{
    for (int i = 0; i < COUNT(lettering); i++)
        canvas_centred(canvas, middle_row(canvas) - COUNT(lettering) / 2 + i,
                       INK_GOLD, lettering[i]);
}

void
title_stroke(struct canvas *canvas, const struct tableau *tableau)
{
    struct point points[MOST_POINTS];
    const struct brush_stroke *stroke;
    int unit = unit_for(canvas);

    (void)tableau;
    courtyard_stroke_beside(canvas,
                            is_lettered(canvas) ? lettering_right(canvas) : 0);
    for (int i = 0;
         (stroke = nth_brush_stroke(i)) != NULL && is_brushed(canvas); i++) {
        for (int dot = 0; dot < unit * unit; dot++) {
            int x = dot % unit, y = dot / unit;

            place_stroke(
                canvas, stroke,
                (struct point){x - (unit - 1) / 2.0, y - (unit - 1) / 2.0},
                points);
            stroke_path(canvas, points, stroke->count, INK_GOLD);
        }
    }
    if (is_lettered(canvas))
        stroke_lettering(canvas);
}
