/* The title: the garden, with the game's name brushed across the sky. */
#include "base/macros.h"
#include "scenery/garden.h"
#include "view/stroke.h"

#define LEFT 450
#define TOP 820
#define GRID 20
#define BRUSH 21
/* Below this scale the strokes would run together. */
#define LEAST_SCALE 0.095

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

static bool
is_brushed(const struct canvas *canvas)
{
    return canvas->display.unicode && canvas->viewport.scale >= LEAST_SCALE;
}

static void
place_stroke(int number, struct point shift, struct point *points)
{
    for (int i = 0; i < strokes[number].count; i++)
        points[i] =
            (struct point){LEFT + strokes[number].at[i].x * GRID + shift.x,
                           TOP - strokes[number].at[i].y * GRID + shift.y};
}

static void
paint_title(struct paint *paint, const struct field *field)
{
    struct point points[COUNT(strokes[0].at)];

    garden_paint(paint, field);
    for (int i = 0; i < COUNT(strokes) && is_brushed(paint->canvas); i++) {
        place_stroke(i, (struct point){0, 0}, points);
        paint_path(paint, points, strokes[i].count, BRUSH, INK_GOLD);
    }
}

static void
dress_title(struct canvas *canvas, const struct field *field)
{
    int row = viewport_row(&canvas->viewport, TOP - 7.5 * GRID) -
              COUNT(lettering) / 2;

    garden_dress(canvas, field);
    if (is_brushed(canvas) || canvas->viewport.scale < LEAST_SCALE)
        return;
    for (int i = 0; i < COUNT(lettering); i++)
        canvas_centred(canvas, row + i, INK_GOLD, lettering[i]);
}

static void
outline_title(struct canvas *canvas, const struct field *field)
{
    struct point points[COUNT(strokes[0].at)];

    garden_outline(canvas, field);
    for (int i = 0; i < COUNT(strokes) && is_brushed(canvas); i++) {
        for (int x = -5; x <= 5; x += 2) {
            for (int y = -5; y <= 5; y += 2) {
                place_stroke(i, (struct point){x, y}, points);
                stroke_path(canvas, points, strokes[i].count, INK_GOLD);
            }
        }
    }
}

const struct scenery title_scenery = {INK_NIGHT, paint_title, dress_title,
                                      outline_title};
