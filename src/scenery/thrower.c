#include "scenery/thrower.h"

#include "base/macros.h"
#include "physics/flight.h"
#include "view/players.h"
#include "view/stroke.h"

#define AXIS 130

void
thrower_paint(struct paint *paint, int seat)
{
    static const struct point robe[] = {{115, 280}, {145, 280}, {160, 250},
                                        {152, 160}, {180, 20},  {76, 20},
                                        {100, 160}, {96, 250}};
    static const struct point back[] = {{115, 280}, {120, 160}, {110, 20},
                                        {76, 20},   {100, 160}, {96, 250}};
    static const struct point sleeve[] = {
        {126, 264}, {222, 260}, {222, 238}, {186, 216}, {150, 196}};
    static const struct point ribbon[] = {{108, 345}, {90, 325}, {85, 292}};
    enum ink cloth = player_inks(seat).robe;
    enum ink fold = player_inks(seat).robe_shade;

    paint_box(paint, 90, 0, 122, 20, INK_HAIR);
    paint_box(paint, 142, 0, 190, 20, INK_HAIR);
    paint_polygon(paint, robe, COUNT(robe), cloth);
    paint_polygon(paint, back, COUNT(back), fold);
    paint_box(paint, 100, 142, 152, 160, INK_FLAME);
    paint_box(paint, 130, 80, 138, 150, INK_FLAME);
    paint_polygon(paint, sleeve, COUNT(sleeve), cloth);
    paint_box(paint, 212, HAND_Y - 2, HAND_X, HAND_Y + 20, INK_SKIN);
    paint_path(paint, ribbon, COUNT(ribbon), 7, INK_LANTERN);
    paint_oval(paint, (struct point){AXIS + 3, 308}, 28, 32, INK_SKIN);
    paint_box(paint, 102, 298, 120, 330, INK_HAIR);
    paint_box(paint, 102, 322, 160, 342, INK_HAIR);
    paint_box(paint, 108, 340, 138, 372, INK_HAIR);
}

static void
outline_head(struct canvas *canvas, struct point centre)
{
    int col = viewport_col(&canvas->viewport, centre.x);
    int row = viewport_row(&canvas->viewport, centre.y);
    double scale = canvas->viewport.scale;

    if (canvas->display.unicode) {
        stroke_oval(canvas, centre, 28, 30, INK_SKIN);
        stroke_box(canvas, 112, 338, 140, 366, INK_HAIR);
    } else if (scale < 0.07) {
        canvas_text(canvas, col, row, INK_SKIN, "o");
    } else if (scale < ROOMY_SCALE) {
        canvas_text(canvas, col - 1, row - 1, INK_SKIN, "_n_");
        canvas_text(canvas, col - 1, row, INK_SKIN, "(_)");
    } else {
        stroke_oval(canvas, centre, 28, 30, INK_SKIN);
        canvas_text(canvas, col - 1, viewport_row(&canvas->viewport, 350),
                    INK_SKIN, "[#]");
    }
}

void
thrower_outline(struct canvas *canvas, int seat)
{
    static const struct point back[] = {
        {122, 280}, {108, 250}, {108, 130}, {70, 0}};
    static const struct point front[] = {{152, 240}, {152, 130}, {190, 0}};
    static const struct point arm[] = {
        {142, 280}, {156, 250}, {HAND_X - 10, 250}};
    enum ink cloth = player_inks(seat).robe;

    stroke_line(canvas, (struct point){80, 1}, (struct point){180, 1}, cloth);
    stroke_line(canvas, (struct point){108, 145}, (struct point){152, 145},
                INK_FLAME);
    stroke_path(canvas, arm, COUNT(arm), cloth);
    stroke_path(canvas, back, COUNT(back), cloth);
    stroke_path(canvas, front, COUNT(front), cloth);
    outline_head(canvas, (struct point){AXIS, 306});
}
