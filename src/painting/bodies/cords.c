#include "painting/bodies/cords.h"

#include "painting/land/tree.h"
#include "scenery/gaps.h"

#define TASSEL_LENGTH 62
#define BOUGH_DROP 105 /* from the top of the window, to show under the HUD */

/* The finest upright line that a block can show is the left or the right
 * quarter of a cell, which is one sample. */
static int
nearest_fine_column(double x)
{
    int cell = (int)floor(x / SAMPLES_ACROSS) * SAMPLES_ACROSS;

    return x - cell < SAMPLES_ACROSS / 2.0 ? cell : cell + SAMPLES_ACROSS - 1;
}

/* Tints one column of samples, passing behind whatever is solid. */
static void
tint_column(struct surface *surface, int x, int top, int bottom, colour tint,
            double strength)
{
    for (int y = GREATER(top, 0);
         y < LESSER(bottom, surface->height) && x >= 0 && x < surface->width;
         y++) {
        sample *row = surface_touch(surface, y, x, x + 1);

        if (row != NULL && sample_role(row[x]) < ROLE_SOLID)
            row[x] = colour_mix(row[x] & RGB_BITS, tint, strength);
    }
}

/* A cord keeps to one column in each row of cells, so that it stays fine, and
 * few cells change as it swings. */
void
cords_hang(const struct subject *subject, struct point knot, double hook_x)
{
    const struct easel *easel = subject->easel;
    struct surface *surface = easel->brush.surface;
    int down = surface->fitting.blocks.samples_down;
    struct point hook = {hook_x, gap_for_cord(&easel->tableau->field,
                                              (struct point){hook_x, knot.y},
                                              easel->top)};
    struct point high = brush_to_samples(&easel->brush, hook),
                 low = brush_to_samples(&subject->brush, knot);

    for (int y = (int)fmax(high.y, 0) / down * down; y < low.y; y += down) {
        double part = fmin((y + down - high.y) / fmax(low.y - high.y, 1), 1);

        tint_column(surface,
                    nearest_fine_column(high.x + (low.x - high.x) * part),
                    GREATER(y, (int)high.y), LESSER(y + down, (int)low.y + 2),
                    subject->on_dark ? 0xc8b090 : 0x4a2c20, 0.34);
    }
}

void
cords_add_bough(const struct easel *easel, const struct body *body)
{
    struct easel aloft = *easel;
    double x;

    if (easel->tableau->view.venue != VENUE_WILDS ||
        !gap_hangs_from_sky(&easel->tableau->field, body, &x))
        return;
    aloft.brush = brush_at(easel->brush, x, easel->top - BOUGH_DROP);

    struct tree tree = {-20, 0, -210, 0.1, easel->tableau->view.seed};
    struct tree_colours colours = tree_colours_of(easel, &tree, 0);

    tree_paint_limb(
        aloft.brush,
        POINTS({380, BOUGH_DROP + 20}, {250, 40}, {130, 24}, {-30, 0}), 34, 14,
        &colours);
    bough_paint(&aloft, tree);
    bough_paint(&aloft, (struct tree){270, 44, -170, 0.1, tree.seed + 1});
}

void
cords_add_tassel(const struct subject *subject, struct point knot)
{
    struct brush brush =
        brush_as(subject_brush_at(subject, knot.x, knot.y), ROLE_COLOURED);
    double length = fmin(TASSEL_LENGTH, knot.y);
    colour red = subject_colour(subject, PIGMENT_LACQUER,
                                subject->on_dark ? 0.44 : 0.76);

    paint_box(brush, -1, -length / 3, 1, 10, FLAT(red));
    paint_polygon(brush,
                  POINTS({-5, -length / 3}, {5, -length / 3}, {10, -length},
                         {-10, -length}),
                  FLAT(red));
}
