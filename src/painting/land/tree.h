/* Trees, in the colours of the easel's light and season. */
#ifndef PAINTING_LAND_TREE_H
#define PAINTING_LAND_TREE_H

#include "painting/easel.h"

struct tree {
    double x, y; /* where it grows from */
    /* Its height, or a bough's length. It reaches to the right, or to the left
     * if this is negative. */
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
/* Paints a far stem and its plume in one colour, so that many merge. */
void bamboo_paint_silhouette(const struct easel *easel, struct tree tree,
                             colour c);
/* Paints a bough that reaches sideways. It bears plum blossom in winter and
 * spring, green leaves in summer, and red maple leaves in autumn. */
void bough_paint(const struct easel *easel, struct tree tree);

/* Paints a whole tree of such boughs. */
void plum_paint(const struct easel *easel, struct tree tree);

/* The rest is what all kinds of tree share. */

/* A brush at the tree's root, in whose units its size is `size`. */
struct brush tree_brush(const struct easel *easel, const struct tree *tree,
                        double size);
/* The colours of a tree whose leaves have this colour by day. */
struct tree_colours tree_colours_of(const struct easel *easel,
                                    const struct tree *tree, colour leaves);
/* Paints the flare at the foot of a trunk that is about 60 wide. */
void tree_paint_roots(struct brush brush, const struct tree_colours *colours);
/* Paints a tapering limb with light along one side. */
void tree_paint_limb(struct brush brush, const struct point *points, int count,
                     double first_width, double last_width,
                     const struct tree_colours *colours);

#endif
