/* Trees, in the colours of the easel's light and season. */
#ifndef PAINTING_TREES_H
#define PAINTING_TREES_H

#include "painting/easel.h"

struct tree {
    double x, y; /* where it grows from */
    /* Its height, or a bough's length. It reaches to the right, or to the left
     * if this is negative. */
    double size;
    double haze; /* from 0 for a near tree to 1 for one that is lost in mist */
    uint32_t seed;
};

void pine_paint(const struct easel *easel, struct tree tree);
void willow_paint(const struct easel *easel, struct tree tree);
/* Paints one stem with its sprays of leaves. */
void bamboo_paint(const struct easel *easel, struct tree tree);
/* Paints a bough that reaches sideways. It bears plum blossom in winter and
 * spring, green leaves in summer, and red maple leaves in autumn. */
void bough_paint(const struct easel *easel, struct tree tree);

#endif
