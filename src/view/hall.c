/* The hall: red pillars, lanterns, and the folding screen to throw over. */
#include "base/macros.h"
#include "view/stage.h"
#include "view/stroke.h"

#define LEAVES 3
#define LEAF_WIDTH (2.0 * SCREEN_HALF_WIDTH / LEAVES)
#define LINTEL 780

static const int pillars[] = {-700, -260, 1280, 1520, 1960, 2400};
static const struct point lanterns[] = {
    {120, 660}, {320, 690}, {1180, 690}, {1420, 640}};

static void
paint_lantern(struct paint *paint, struct point at)
{
    paint_box(paint, at.x - 3, at.y, at.x + 3, LINTEL, INK_WOOD);
    paint_box(paint, at.x - 3, at.y - 90, at.x + 3, at.y, INK_FLAME);
    paint_box(paint, at.x - 20, at.y - 52, at.x + 20, at.y + 52, INK_BRONZE);
    paint_oval(paint, at, 50, 42, INK_LANTERN);
    paint_oval(paint, at, 16, 26, INK_METER_TOP);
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
paint_hall(struct paint *paint, const struct field *field)
{
    paint_box(paint, -FAR, 0, FAR, 120, INK_PLASTER);
    for (int i = 0; i < COUNT(pillars); i++) {
        double x = pillars[i];

        paint_box(paint, x - 20, 0, x + 40, LINTEL, INK_PILLAR);
        paint_box(paint, x - 20, 0, x, LINTEL, INK_LACQUER);
        paint_box(paint, x - 40, 0, x + 60, 40, INK_STONE);
        paint_box(paint, x - 60, LINTEL - 20, x + 80, LINTEL, INK_BRONZE);
    }
    for (int i = 0; i < COUNT(lanterns) && paint->canvas->display.unicode; i++)
        paint_lantern(paint, lanterns[i]);
    paint_box(paint, -FAR, LINTEL, FAR, FAR, INK_PILLAR);
    paint_box(paint, -FAR, LINTEL, FAR, LINTEL + 20, INK_HILL);
    for (int x = -20 * 160; x < 30 * 160; x += 160)
        paint_box(paint, x + 60, LINTEL, x + 100, LINTEL + 20, INK_BRONZE);
    paint_box(paint, -FAR, -FAR, FAR, 0, INK_PILLAR);
    paint_box(paint, -FAR, -FLOOR_EDGE, FAR, 0, INK_WOOD);
    paint_screen(paint, field->screen_x - SCREEN_HALF_WIDTH,
                 field->screen_height);
}

/* Lanterns too small for blocks are drawn in lines. */
static void
dress_hall(struct canvas *canvas, const struct field *field)
{
    (void)field;
    if (canvas_is_painted(canvas) && canvas->display.unicode)
        return;
    for (int i = 0; i < COUNT(lanterns); i++) {
        struct point at = lanterns[i];

        stroke_line(canvas, (struct point){at.x, LINTEL},
                    (struct point){at.x, at.y + 42}, INK_WOOD);
        if (canvas->display.unicode || canvas->viewport.scale > ROOMY_SCALE)
            stroke_oval(canvas, at, 50, 42, INK_LANTERN);
        else
            canvas_text(canvas, viewport_col(&canvas->viewport, at.x) - 1,
                        viewport_row(&canvas->viewport, at.y + 22), INK_LANTERN,
                        "(#)");
    }
}

static void
outline_hall(struct canvas *canvas, const struct field *field)
{
    double left = field->screen_x - SCREEN_HALF_WIDTH;

    for (int i = 0; i < COUNT(pillars); i++)
        stroke_box(canvas, pillars[i] - 20, 1, pillars[i] + 40, LINTEL,
                   INK_PILLAR);
    stroke_line(canvas, (struct point){-FAR, LINTEL},
                (struct point){FAR, LINTEL}, INK_PILLAR);
    for (int leaf = 0; leaf < LEAVES; leaf++)
        stroke_box(canvas, left + leaf * LEAF_WIDTH, 30,
                   left + (leaf + 1) * LEAF_WIDTH, field->screen_height,
                   INK_SILK);
}

const struct scenery hall_scenery = {INK_SHADOW, paint_hall, dress_hall,
                                     outline_hall};
