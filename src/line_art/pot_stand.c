#include "line_art/pot_stand.h"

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
    return pot_has_pedestal(pot) ? POT_STAND - pot->slim : 0;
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
