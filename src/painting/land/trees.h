/* Trees, in the colours of the easel's light and season. */
#ifndef PAINTING_LAND_TREES_H
#define PAINTING_LAND_TREES_H

#include "painting/land/tree.h"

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

#endif
