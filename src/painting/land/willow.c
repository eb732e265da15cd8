#include <math.h>

#include "painting/land/tree.h"
#include "painting/noise.h"

#define HEIGHT 800

static const colour leaves[SEASONS] = {0x88b454, 0x4c9858, 0xc8a444, 0x8c8468};

/* A withy arches out from its branch, and then hangs, swaying at its tip. */
static void
paint_withy(struct brush brush, double length, colour c, bool has_leaves)
{
    double sway = length * 0.09;

    paint_stroke(brush,
                 POINTS({-22, -4}, {0, -8}, {16, -length * 0.3},
                        {18 + sway * 0.3, -length * 0.65},
                        {18 + sway, -length}),
                 has_leaves ? 5 : 17, has_leaves ? 2 : 6,
                 DOWNWARDS(0, -length, c, c, see_through(c, 0.55)));
    for (int i = 1; has_leaves && i * 19 < length; i++) {
        double down = i * 19 / length;
        struct point stem = {17 * fmin(down * 3.4, 1) + sway * pow(down, 3),
                             -i * 19};

        paint_leaf(brush, stem,
                   (struct point){stem.x + (i % 2 ? 13 : -10), stem.y - 27}, 7,
                   FLAT(c));
    }
}

/* Withies hang all along a bough, and are shortest near its tip. */
static void
paint_curtain(const struct easel *easel, const struct tree *tree,
              struct point from, struct point to, int layer)
{
    enum season season = easel->tableau->view.season;
    struct tree_colours colours = tree_colours_of(easel, tree, leaves[season]);
    struct brush brush = tree_brush(easel, tree, HEIGHT);
    struct rng rng = rng_of_part(tree->seed, layer);
    bool has_leaves = brush_pixel(brush).x < FINE_PIXEL;
    int count = (int)(fabs(to.x - from.x) / 24);

    for (int i = 0; i <= count; i++) {
        double along = (double)i / count, arch = 40 * sin(M_PI * along);
        double x = from.x + (to.x - from.x) * along + rng_real(&rng, -7, 7);
        double length = (360 - 190 * along) * rng_real(&rng, 0.55, 1.2);
        colour c = colour_mix(colours.leaves, colours.lit_leaves,
                              0.3 * layer + rng_real(&rng, 0, 0.4));

        paint_withy(
            brush_scaled(
                brush_at(brush, x, from.y + (to.y - from.y) * along + arch),
                to.x > from.x ? 1 : -1, 1),
            length, c, has_leaves);
    }
}

void
willow_paint(const struct easel *easel, struct tree tree)
{
    struct tree_colours colours = tree_colours_of(easel, &tree, 0);
    struct brush brush = tree_brush(easel, &tree, HEIGHT);

    paint_curtain(easel, &tree, (struct point){0, 790},
                  (struct point){270, 830}, 0);
    paint_curtain(easel, &tree, (struct point){-20, 720},
                  (struct point){-260, 720}, 1);
    tree_paint_roots(brush, &colours);
    paint_curtain(easel, &tree, (struct point){-10, 690},
                  (struct point){150, 780}, -1);
    tree_paint_limb(
        brush, POINTS({4, 470}, {-30, 620}, {-4, 760}, {110, 850}, {260, 832}),
        30, 5, &colours);
    tree_paint_limb(brush,
                    POINTS({-22, 600}, {-70, 720}, {-160, 756}, {-250, 722}),
                    20, 5, &colours);
    tree_paint_limb(brush,
                    POINTS({0, -20}, {14, 130}, {-10, 300}, {8, 470}, {62, 630},
                           {150, 750}, {270, 792}, {390, 760}),
                    68, 5, &colours);
    paint_curtain(easel, &tree, (struct point){110, 725},
                  (struct point){400, 760}, 2);
}
