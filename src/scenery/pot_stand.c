#include "scenery/pot_stand.h"

#include <math.h>

#include "paint/stroke.h"

#define HIGHEST_BLOCK 100
#define SLAB 20
#define PLINTH 40
#define STILE 30
#define PANEL_HEIGHT 170

int
stand_half_width(const struct pot *pot)
{
    return pot->hung || pot->stand == 0 ? 0 : POT_STAND - pot->slim;
}

bool
stand_is_panelled_at(const struct pot *pot, double y, double row_height)
{
    return pot->stand > HIGHEST_BLOCK && y > row_height &&
           y <= pot->stand - row_height;
}

static int
panels_of(const struct pot *pot)
{
    return pot->stand > HIGHEST_BLOCK ? GREATER(pot->stand / PANEL_HEIGHT, 1)
                                      : 0;
}

struct panel {
    double left, bottom, right, top;
    struct point lozenge[5]; /* a closed path */
};

static struct panel
panel_of(const struct pot *pot, int number)
{
    double pitch = (double)(pot->stand - 2 * SLAB - PLINTH) / panels_of(pot);
    double bottom = PLINTH + SLAB + number * pitch, top = bottom + pitch - SLAB;
    double x = pot->x, y = (bottom + top) / 2;
    double half = stand_half_width(pot) - STILE;
    double out = half * 0.45, up = fmin((top - bottom) * 0.36, 50);

    return (struct panel){
        x - half,
        bottom,
        x + half,
        top,
        {{x - out, y}, {x, y + up}, {x + out, y}, {x, y - up}, {x - out, y}}};
}

static void
paint_block(struct surface *paint, double left, double right, double top)
{
    paint_box(paint, left, 0, right, top, INK_PILLAR);
    paint_box(paint, left, 0, left + STILE, top, INK_LACQUER);
    paint_box(paint, right - STILE, 0, right, top, INK_LACQUER);
    /* The top is a unit too high, so that rounding leaves no gap there. */
    paint_box(paint, left, top - 14, right, top + 1, INK_LACQUER);
}

static void
paint_pedestal(struct surface *paint, const struct pot *pot, double left,
               double right)
{
    paint_box(paint, left, 0, right, pot->stand, INK_RED_SHADE);
    paint_box(paint, left, 0, left + 10, pot->stand, INK_LANTERN);
    paint_box(paint, right - 10, 0, right, pot->stand, INK_LACQUER);
    for (int i = 0; i < panels_of(pot); i++) {
        struct panel panel = panel_of(pot, i);

        paint_box(paint, panel.left, panel.bottom, panel.right, panel.top,
                  INK_PILLAR);
        paint_polygon(paint, panel.lozenge, 4, INK_LAMP_GLOW);
    }
    paint_box(paint, left, 0, right, PLINTH, INK_WOOD);
    paint_box(paint, left, PLINTH - SLAB, right, PLINTH, INK_LIGHT_WOOD);
    paint_box(paint, left, pot->stand - SLAB, right, pot->stand + 1,
              INK_LIGHT_WOOD);
}

void
stand_paint(struct surface *paint, const struct pot *pot)
{
    int half = stand_half_width(pot);

    if (half > 0 && pot->stand > HIGHEST_BLOCK)
        paint_pedestal(paint, pot, pot->x - half, pot->x + half);
    else if (half > 0)
        paint_block(paint, pot->x - half, pot->x + half, pot->stand);
}

void
stand_stroke(struct canvas *canvas, const struct pot *pot)
{
    int half = stand_half_width(pot);

    if (half == 0)
        return;
    stroke_box(canvas, pot->x - half, 0, pot->x + half, pot->stand - 1,
               INK_LACQUER);
    for (int i = 0; i < panels_of(pot); i++) {
        struct panel panel = panel_of(pot, i);

        stroke_box(canvas, panel.left, panel.bottom, panel.right, panel.top,
                   INK_LACQUER);
        stroke_path(canvas, panel.lozenge, COUNT(panel.lozenge), INK_LAMP_GLOW);
    }
}
