/* The title: the garden, with the game's name brushed across the sky. */
#include "base/macros.h"
#include "scenery/garden.h"
#include "view/stroke.h"

/* The name is this many units of its grid across, and down. */
#define NAME_WIDTH 35.0
#define NAME_HEIGHT 15.0
/* What the menu and the lines under it take. */
#define MENU_ROWS 14
/* With fewer dots to a unit, the strokes would run together. */
#define LEAST_UNIT 2

/* 投 and 壶 on a grid of 16, y down. */
static const struct {
    int count;
    struct point at[6];
} strokes[] = {
    {2, {{0.5, 4.5}, {5.5, 4.5}}},
    {3, {{3, 0.5}, {3, 14.5}, {1.5, 14.5}}},
    {2, {{0.5, 10.4}, {5.5, 8.4}}},
    {6,
     {{7.2, 6.5},
      {8.5, 4.6},
      {8.5, 1.5},
      {12.5, 1.5},
      {12.5, 5.5},
      {15.5, 5.5}}},
    {4, {{7.5, 8.5}, {14, 8.5}, {11.4, 12.2}, {6.8, 14.6}}},
    {3, {{8.6, 9.5}, {11.2, 12.4}, {15.6, 14.6}}},
    {2, {{20, 2.5}, {34, 2.5}}},
    {2, {{27, 0.5}, {27, 4.5}}},
    {2, {{22.5, 4.5}, {31.5, 4.5}}},
    {4, {{20.5, 8.5}, {20.5, 6.5}, {33.5, 6.5}, {33.5, 8.5}}},
    {2, {{25.5, 8.5}, {25.5, 14.5}}},
    {2, {{28.5, 8.5}, {28.5, 14.5}}},
    {2, {{22, 10.4}, {23.2, 12.6}}},
    {2, {{32, 10.4}, {30.8, 12.6}}},
    {2, {{19.5, 14.5}, {34.5, 14.5}}},
};

static const char *const lettering[] = {
    "#######  #####  #     # #     # #     #",
    "   #    #     # #     # #     # #     #",
    "   #    #     # #     # ####### #     #",
    "   #    #     # #     # #     # #     #",
    "   #     #####   #####  #     #  ##### ",
};

/* In dots, and whole, so that every stroke comes out as thick as the rest. */
static int
unit_for(const struct canvas *canvas)
{
    double across = canvas->grid.cols * DOTS_ACROSS / (NAME_WIDTH + 4);
    double down =
        (canvas->grid.rows - MENU_ROWS) * DOTS_DOWN / (NAME_HEIGHT + 2);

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

static void
place_stroke(const struct canvas *canvas, int number, struct point shift,
             struct point *points)
{
    int unit = unit_for(canvas),
        left = canvas->grid.cols - (int)NAME_WIDTH / 2 * unit;
    int top =
        (middle_row(canvas) * DOTS_DOWN - (int)NAME_HEIGHT / 2 * unit) / 2 * 2;

    for (int i = 0; i < strokes[number].count; i++)
        points[i] = viewport_world(
            &canvas->viewport,
            (struct point){left + strokes[number].at[i].x * unit + shift.x,
                           top + strokes[number].at[i].y * unit + shift.y});
}

static void
paint_title(struct surface *paint, const struct field *field)
{
    const struct canvas *canvas = paint->canvas;
    struct point points[COUNT(strokes[0].at)];

    garden_paint(paint, field);
    for (int i = 0; i < COUNT(strokes) && is_brushed(canvas); i++) {
        place_stroke(canvas, i, (struct point){0, 0}, points);
        paint_path(paint, points, strokes[i].count,
                   1.05 * unit_for(canvas) / canvas->viewport.scale, INK_GOLD);
    }
}

static void
dress_title(struct canvas *canvas, const struct field *field)
{
    garden_dress(canvas, field);
    if (is_brushed(canvas) || canvas->grid.rows < MENU_ROWS + COUNT(lettering))
        return;
    for (int i = 0; i < COUNT(lettering); i++)
        canvas_centred(canvas, middle_row(canvas) - COUNT(lettering) / 2 + i,
                       INK_GOLD, lettering[i]);
}

static void
outline_title(struct canvas *canvas, const struct field *field)
{
    struct point points[COUNT(strokes[0].at)];
    int unit = unit_for(canvas);

    garden_outline(canvas, field);
    for (int i = 0; i < COUNT(strokes) && is_brushed(canvas); i++) {
        for (int dot = 0; dot < unit * unit; dot++) {
            int x = dot % unit, y = dot / unit;

            place_stroke(
                canvas, i,
                (struct point){x - (unit - 1) / 2.0, y - (unit - 1) / 2.0},
                points);
            stroke_path(canvas, points, strokes[i].count, INK_GOLD);
        }
    }
}

const struct scenery title_scenery = {INK_NIGHT, paint_title, dress_title,
                                      outline_title};
