#include "view/thrower.h"

#include "base/macros.h"
#include "physics/flight.h"
#include "view/stroke.h"

#define AXIS 150

void
thrower_paint(struct paint *paint, int player)
{
    static const struct point robe[] = {{135, 280}, {165, 280}, {182, 250},
                                        {178, 160}, {205, 20},  {90, 20},
                                        {118, 160}, {114, 250}};
    static const struct point back[] = {{135, 280}, {138, 160}, {128, 20},
                                        {90, 20},   {118, 160}, {114, 250}};
    static const struct point sleeve[] = {
        {146, 266}, {228, 256}, {226, 176}, {200, 168}, {160, 208}};
    static const struct point ribbon[] = {{128, 345}, {108, 325}, {100, 292}};
    enum ink cloth = player ? INK_RIVAL_ROBE : INK_ROBE;
    enum ink fold = player ? INK_RIVAL_ROBE_SHADE : INK_ROBE_SHADE;

    paint_box(paint, 110, 0, 142, 20, INK_HAIR);
    paint_box(paint, 168, 0, 212, 20, INK_HAIR);
    paint_polygon(paint, robe, COUNT(robe), cloth);
    paint_polygon(paint, back, COUNT(back), fold);
    paint_box(paint, 118, 142, 180, 160, INK_LANTERN);
    paint_box(paint, 160, 80, 168, 150, INK_LANTERN);
    paint_polygon(paint, sleeve, COUNT(sleeve), cloth);
    paint_box(paint, 220, 180, 229, 256, INK_MOON);
    paint_oval(paint, (struct point){HAND_X, HAND_Y - 4}, 12, 14, INK_SKIN);
    paint_path(paint, ribbon, COUNT(ribbon), 7, INK_LANTERN);
    paint_oval(paint, (struct point){AXIS + 3, 308}, 28, 32, INK_SKIN);
    paint_box(paint, 122, 298, 140, 330, INK_HAIR);
    paint_box(paint, 122, 322, 180, 342, INK_HAIR);
    paint_box(paint, 128, 340, 158, 372, INK_HAIR);
}

static void
outline_head(struct canvas *canvas, struct point centre)
{
    int col = viewport_col(&canvas->viewport, centre.x);
    int row = viewport_row(&canvas->viewport, centre.y);
    double scale = canvas->viewport.scale;

    if (canvas->display.unicode) {
        stroke_oval(canvas, centre, 28, 30, INK_SKIN);
        stroke_box(canvas, 132, 338, 160, 366, INK_HAIR);
    } else if (scale < 0.07) {
        canvas_text(canvas, col, row, INK_SKIN, "o");
    } else if (scale < 0.18) {
        canvas_text(canvas, col - 1, row - 1, INK_SKIN, "_n_");
        canvas_text(canvas, col - 1, row, INK_SKIN, "(_)");
    } else {
        stroke_oval(canvas, centre, 28, 30, INK_SKIN);
        canvas_text(canvas, col - 1, viewport_row(&canvas->viewport, 350),
                    INK_SKIN, "[#]");
    }
}

void
thrower_outline(struct canvas *canvas, int player)
{
    static const struct point back[] = {
        {140, 280}, {128, 250}, {128, 160}, {84, 0}};
    static const struct point front[] = {{172, 200}, {172, 160}, {216, 0}};
    static const struct point arm[] = {{164, 250}, {HAND_X, 250}};
    static const struct point sleeve[] = {{228, 240}, {228, 201}, {180, 201}};
    enum ink cloth = player ? INK_RIVAL_ROBE : INK_ROBE;

    stroke_line(canvas, (struct point){100, 1}, (struct point){200, 1}, cloth);
    stroke_line(canvas, (struct point){128, 150}, (struct point){172, 150},
                INK_LANTERN);
    stroke_path(canvas, sleeve, COUNT(sleeve), cloth);
    stroke_path(canvas, arm, COUNT(arm), cloth);
    stroke_path(canvas, back, COUNT(back), cloth);
    stroke_path(canvas, front, COUNT(front), cloth);
    outline_head(canvas, (struct point){AXIS, 306});
}
