#include "painting/trees.h"

void
pine_paint(const struct easel *easel, struct tree tree)
{
    paint_box(easel->brush, tree.x - 9, tree.y, tree.x + 9, tree.y + 200,
              FLAT(easel->light.shadow));
}

void
willow_paint(const struct easel *easel, struct tree tree)
{
    paint_box(easel->brush, tree.x - 9, tree.y, tree.x + 9, tree.y + 200,
              FLAT(easel->light.shadow));
}

void
bamboo_paint(const struct easel *easel, struct tree tree)
{
    paint_box(easel->brush, tree.x - 9, tree.y, tree.x + 9, tree.y + 200,
              FLAT(easel->light.shadow));
}

void
bough_paint(const struct easel *easel, struct tree tree)
{
    paint_box(easel->brush, tree.x - 9, tree.y, tree.x + 9, tree.y + 200,
              FLAT(easel->light.shadow));
}
