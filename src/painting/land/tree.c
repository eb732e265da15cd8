#include "painting/land/tree.h"

#include <math.h>

struct brush
tree_brush(const struct easel *easel, const struct tree *tree, double size)
{
    return brush_scaled(brush_at(easel->brush, tree->x, tree->y),
                        tree->size / size, fabs(tree->size) / size);
}

struct tree_colours
tree_colours_of(const struct easel *easel, const struct tree *tree,
                colour leaves)
{
    const struct light *light = &easel->light;
    bool is_against_light =
        easel->tableau->view.hour == HOUR_DUSK || easel->in_ink;
    colour air = colour_mix(light->ranges[0], light->mist, tree->haze);
    colour lit = colour_mix(light_on(light, leaves), light->shadow,
                            is_against_light ? 0.42 : 0);
    colour bark = colour_mix(light->shadow, light_on(light, 0x4c3424),
                             is_against_light ? 0.1 : 0.35);

    return (struct tree_colours){
        colour_mix(bark, air, tree->haze),
        colour_mix(colour_mix(bark, light->earth, 0.26), air, tree->haze),
        colour_mix(colour_mix(lit, light->shadow, 0.6), air, tree->haze),
        colour_mix(lit, air, tree->haze),
        colour_mix(colour_mix(light->white, light->glow, 0.2), air,
                   tree->haze)};
}

void
tree_paint_roots(struct brush brush, const struct tree_colours *colours)
{
    paint_curve(brush,
                POINTS({-62, -20}, {-62, -20}, {-24, 20}, {8, 110}, {40, 20},
                       {74, -20}, {74, -20}),
                FLAT(colours->bark));
}

void
tree_paint_limb(struct brush brush, const struct point *points, int count,
                double first_width, double last_width,
                const struct tree_colours *colours)
{
    paint_stroke(brush, points, count, first_width, last_width,
                 FLAT(colours->bark));
    if (first_width > 2 * brush_pixel(brush).x)
        paint_stroke(brush_at(brush, first_width * 0.2, 0), points, count,
                     first_width * 0.26, 0, FLAT(colours->lit_bark));
}
