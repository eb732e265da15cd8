/* The hall: red pillars and lanterns. */
#include "base/macros.h"
#include "line_art/venues.h"
#include "paint/stroke.h"

#define LINTEL 780

static const int pillars[] = {-700, -260, 1280, 1520, 1960, 2400};
static const struct point lanterns[] = {
    {120, 660}, {320, 690}, {1180, 690}, {1420, 640}};

static void
put_small_lantern(struct canvas *canvas, struct point at)
{
    int col = viewport_col(&canvas->viewport, at.x);
    int row = viewport_row(&canvas->viewport, at.y + 22);
    const struct cell *cell = grid_at(&canvas->grid, col, row);

    if (cell == NULL || cell->tag == TAG_NONE)
        canvas_text(canvas, col - 1, row, INK_LANTERN, "(#)");
}

static void
stroke_lanterns(struct canvas *canvas)
{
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

void
hall_stroke(struct canvas *canvas, const struct tableau *tableau)
{
    (void)tableau;
    for (int i = 0; i < COUNT(pillars); i++)
        stroke_box(canvas, pillars[i] - 20, 1, pillars[i] + 40, LINTEL,
                   INK_PILLAR);
    stroke_line(canvas, (struct point){-FAR, LINTEL},
                (struct point){FAR, LINTEL}, INK_PILLAR);
    stroke_lanterns(canvas);
}
