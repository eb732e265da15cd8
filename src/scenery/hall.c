/* The hall: red pillars and lanterns. */
#include "base/macros.h"
#include "paint/stroke.h"
#include "scenery/scenery.h"

#define LINTEL 780

static const int pillars[] = {-700, -260, 1280, 1520, 1960, 2400};
static const struct point lanterns[] = {
    {120, 660}, {320, 690}, {1180, 690}, {1420, 640}};

static void
paint_lantern(struct surface *paint, struct point at)
{
    paint_box(paint, at.x - 3, at.y, at.x + 3, LINTEL, INK_WOOD);
    paint_box(paint, at.x - 3, at.y - 90, at.x + 3, at.y, INK_FLAME);
    paint_box(paint, at.x - 20, at.y - 52, at.x + 20, at.y + 52, INK_BRONZE);
    paint_oval(paint, at, 50, 42, INK_LANTERN);
    paint_oval(paint, at, 16, 26, INK_METER_TOP);
}

static void
paint_hall(struct surface *paint, const struct field *field)
{
    (void)field;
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
}

static void
put_small_lantern(struct canvas *canvas, struct point at)
{
    int col = viewport_col(&canvas->viewport, at.x);
    int row = viewport_row(&canvas->viewport, at.y + 22);
    const struct cell *cell = grid_at(&canvas->grid, col, row);

    if (cell == NULL || cell->tag == TAG_NONE)
        canvas_text(canvas, col - 1, row, INK_LANTERN, "(#)");
}

/* Lanterns too small for blocks are drawn in lines. */
static void
dress_hall(struct canvas *canvas, const struct field *field)
{
    (void)field;
    if (canvas_has_pixels(canvas))
        return;
    for (int i = 0; i < COUNT(lanterns); i++) {
        struct point at = lanterns[i];

        stroke_line(canvas, (struct point){at.x, LINTEL},
                    (struct point){at.x, at.y + 42}, INK_WOOD);
        if (canvas->display.unicode || canvas->viewport.scale > ROOMY_SCALE)
            stroke_oval(canvas, at, 50, 42, INK_LANTERN);
        else
            put_small_lantern(canvas, at);
    }
}

static void
stroke_hall(struct canvas *canvas, const struct field *field)
{
    (void)field;
    for (int i = 0; i < COUNT(pillars); i++)
        stroke_box(canvas, pillars[i] - 20, 1, pillars[i] + 40, LINTEL,
                   INK_PILLAR);
    stroke_line(canvas, (struct point){-FAR, LINTEL},
                (struct point){FAR, LINTEL}, INK_PILLAR);
}

const struct scenery hall_scenery = {INK_SHADOW, paint_hall, dress_hall,
                                     stroke_hall};
