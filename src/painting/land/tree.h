/* Trees, in the colours of the easel's light and season. */
#ifndef PAINTING_LAND_TREE_H
#define PAINTING_LAND_TREE_H

#include "painting/easel.h"

struct tree {
    double x, y; /* where it grows from */
    /* Its height, or a bough's length. A negative size mirrors it, so that it
     * reaches to the left. */
    double size;
    double haze; /* from 0 for a near tree to 1 for one that is lost in mist */
    uint32_t seed;
};

struct tree_colours {
    colour bark, lit_bark;
    colour leaves, lit_leaves;
    colour snow;
};

void pine_paint(const struct easel *easel, struct tree tree);
void willow_paint(const struct easel *easel, struct tree tree);
/* Paints one stem with its sprays of leaves. */
void bamboo_paint(const struct easel *easel, struct tree tree);
/* Paints a far stem and its leaves in one colour, so that many of them
 * merge. */
void bamboo_paint_silhouette(const struct easel *easel, struct tree tree,
                             colour c);
/* Paints a bough that reaches sideways. It bears plum blossom in winter and
 * spring, green leaves in summer, and red maple leaves in autumn. */
void bough_paint(const struct easel *easel, struct tree tree);

/* Paints a whole tree of such boughs. */
void plum_paint(const struct easel *easel, struct tree tree);

/* The functions below are helpers for the painters above. */

/* Returns a brush whose origin is the tree's root, scaled so that the tree
 * measures `size` of the brush's units. */
struct brush tree_brush(const struct easel *easel, const struct tree *tree,
                        double size);
/* The colours of a tree whose leaves have this colour by day. */
struct tree_colours tree_colours_of(const struct easel *easel,
                                    const struct tree *tree, colour leaves);
/* Paints the roots of a trunk that is about 60 of the brush's units wide. */
void tree_paint_roots(struct brush brush, const struct tree_colours *colours);
/* Paints a tapering limb with light along one side. */
void tree_paint_limb(struct brush brush, const struct point *points, int count,
                     double first_width, double last_width,
                     const struct tree_colours *colours);

#endif
