#include <math.h>

#include "painting/land/tree.h"
#include "painting/noise.h"

#define HEIGHT 900
#define JOINTS 9

static const colour leaves[SEASONS] = {0x68a850, 0x389058, 0x98a044, 0x4c8068};

/* Leaves fan out and droop from the end of a twig, as a brush flicks them. */
static void
paint_spray(struct brush brush, struct rng *rng, colour leaf, colour tip)
{
    double middle = rng_real(rng, -0.9, -0.3);

    for (int i = 0; i < 4; i++) {
        double angle = middle + 0.6 * (i - 1.5) + rng_real(rng, -0.12, 0.12);
        struct point stem = point_towards((struct point){0, 0}, angle, 5);
        struct point end = point_towards(stem, angle, rng_real(rng, 70, 112));

        paint_leaf(brush, stem, end, 17, FLAT(i == 3 ? tip : leaf));
    }
}

static void
paint_twig(struct brush brush, struct rng *rng,
           const struct tree_colours *colours, bool has_snow)
{
    double reach = rng_real(rng, 50, 110);
    colour leaf =
        colour_mix(colours->leaves, colours->lit_leaves, rng_real(rng, 0, 0.6));
    colour tip = has_snow ? colours->snow : colours->lit_leaves;

    if (brush_pixel(brush).x < FINE_PIXEL)
        paint_stroke(brush, POINTS({0, 0}, {reach * 0.4, 34}, {reach, 48}), 4,
                     2, FLAT(colours->leaves));
    paint_spray(brush_at(brush, reach * 0.25, 24), rng, colours->leaves, leaf);
    paint_spray(brush_at(brush, reach, 48), rng, leaf, tip);
}

void
bamboo_paint(const struct easel *easel, struct tree tree)
{
    enum season season = easel->tableau->view.season;
    struct tree_colours colours = tree_colours_of(easel, &tree, leaves[season]);
    struct brush brush = tree_brush(easel, &tree, HEIGHT);
    struct rng rng = {tree.seed};
    const double length = (double)HEIGHT / JOINTS;
    double bend = rng_real(&rng, 0.002, 0.009);

    /* A leaning stem would break into steps in a small window. */
    if (easel->has_detail)
        brush = brush_turned(brush, rng_real(&rng, -0.03, 0.04));
    for (int i = 0; i < JOINTS; i++) {
        double half = 16 - 1.3 * i;

        paint_box(brush, -half, 0, half, length + 1,
                  ACROSS(-half, half, colours.leaves, colours.leaves,
                         colours.lit_leaves));
        if (tree.haze < 0.5)
            paint_box(brush, -half - 2, 0, half + 2, 7,
                      FLAT(colour_mix(colours.lit_leaves, colours.snow, 0.3)));
        brush = brush_turned(brush_at(brush, 0, length),
                             i < JOINTS / 2 ? 0 : -bend * i);
        if (i > JOINTS / 2 || (i == JOINTS / 2 && easel->has_detail))
            paint_twig(brush_scaled(brush, i % 2 ? -1 : 1, 1), &rng, &colours,
                       season == SEASON_WINTER);
    }
}

void
bamboo_paint_silhouette(const struct easel *easel, struct tree tree, colour c)
{
    struct brush brush = tree_brush(easel, &tree, HEIGHT);
    struct rng rng = {tree.seed};
    /* A stem is a whole number of pixels wide, so that it stays crisp. */
    double pixel = brush_pixel(brush).x,
           width = pixel * fmax(round(rng_real(&rng, 14, 21) / pixel), 1);
    double first_joint = rng_real(&rng, -100, 0);

    for (int i = 0; i < JOINTS - 1; i++) {
        double joint = first_joint + 110 * i;

        paint_box(brush, 0, fmax(joint + 7, 0), width, joint + 110, FLAT(c));
    }
    for (int i = 0; i < 7; i++)
        paint_spray(brush_scaled(brush_at(brush, 2 * i * i, 620 + 45 * i),
                                 i % 2 ? -1.3 : 1.3, 1.2),
                    &rng, c, c);
}
