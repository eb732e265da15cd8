#include "scenery/obstacles.h"

#include "base/macros.h"
#include "view/stroke.h"

#define BEAM 40
#define BAY 320
#define LEAVES 3
#define LEAF_WIDTH (2.0 * SCREEN_HALF_WIDTH / LEAVES)

static void
paint_rafters(struct paint *paint, double beam)
{
    paint_box(paint, -FAR, beam, FAR, FAR, INK_BAR);
    for (int x = -4 * BAY; x <= WORLD_WIDTH + 4 * BAY; x += BAY) {
        const struct point brace[] = {{x - BAY / 2.0, beam + 200},
                                      {x, beam + BEAM},
                                      {x + BAY / 2.0, beam + 200}};

        paint_path(paint, brace, COUNT(brace), 20, INK_PILLAR);
        paint_box(paint, x - 20, beam, x + 20, FAR, INK_WOOD);
        paint_box(paint, x - 60, beam + 160, x + 60, beam + 200, INK_WOOD);
    }
    paint_box(paint, -FAR, beam + 200, FAR, beam + 200 + BEAM, INK_WOOD);
    paint_box(paint, -FAR, beam, FAR, beam + BEAM, INK_WOOD);
    if (paint->canvas->display.unicode)
        paint_box(paint, -FAR, beam, FAR, beam + BEAM / 2.0, INK_LIGHT_WOOD);
}

static void
outline_rafters(struct canvas *canvas, double beam)
{
    for (int x = -4 * BAY; x <= WORLD_WIDTH + 4 * BAY; x += BAY) {
        const struct point truss[] = {{x - BAY / 2.0, beam + BEAM + 200},
                                      {x, beam + BEAM},
                                      {x + BAY / 2.0, beam + BEAM + 200}};

        stroke_path(canvas, truss, COUNT(truss), INK_WOOD);
    }
    for (int i = 0; i < 3; i++) {
        double y = beam + (i == 2 ? BEAM + 200 : i * BEAM);

        stroke_line(canvas, (struct point){-FAR, y}, (struct point){FAR, y},
                    INK_WOOD);
    }
}

static void
paint_screen(struct paint *paint, double left, double top)
{
    double right = left + LEAVES * LEAF_WIDTH;
    const struct point peaks[] = {{left + 10, 60},        {left + 10, 170},
                                  {left + 35, top - 170}, {left + 62, 170},
                                  {left + 85, top - 230}, {right - 10, 130},
                                  {right - 10, 60}};

    paint_box(paint, left, 20, right, top, INK_LACQUER);
    paint_box(paint, left + 10, 60, right - 10, top - 20, INK_SILK);
    paint_box(paint, left + LEAF_WIDTH, 60, right - LEAF_WIDTH, top - 20,
              INK_SILK_SHADE);
    paint_polygon(paint, peaks, COUNT(peaks), INK_PAINTING);
    paint_oval(paint, (struct point){right - 26, top - 80}, 12, 14,
               INK_LANTERN);
    for (int leaf = 0; leaf <= LEAVES; leaf++) {
        double x = CLAMP(left + leaf * LEAF_WIDTH - 5, left, right - 10);

        paint_box(paint, x, 0, x + 10, 20, INK_LACQUER);
    }
}

static void
outline_screen(struct canvas *canvas, double left, double top)
{
    for (int leaf = 0; leaf < LEAVES; leaf++)
        stroke_box(canvas, left + leaf * LEAF_WIDTH, 30,
                   left + (leaf + 1) * LEAF_WIDTH, top, INK_SILK);
}

void
obstacle_paint(struct paint *paint, const struct body *body)
{
    if (body->kind == BODY_RAFTERS)
        paint_rafters(paint, body->rafters_height);
    else if (body->kind == BODY_SCREEN)
        paint_screen(paint, body->screen.x - SCREEN_HALF_WIDTH,
                     body->screen.height);
}

void
obstacle_outline(struct canvas *canvas, const struct body *body)
{
    if (body->kind == BODY_RAFTERS)
        outline_rafters(canvas, body->rafters_height + 1);
    else if (body->kind == BODY_SCREEN)
        outline_screen(canvas, body->screen.x - SCREEN_HALF_WIDTH,
                       body->screen.height);
}
