#include "painting/land/tree.h"
#include "painting/noise.h"

#define HEIGHT 800

struct pine {
    struct brush brush;
    struct tree_colours colours;
    bool has_needles, has_snow;
    struct rng rng;
};

static void
paint_tuft(struct pine *pine, struct point at, double reach)
{
    const struct tree_colours *colours = &pine->colours;
    struct brush brush = brush_at(pine->brush, at.x, at.y);
    colour top = pine->has_snow ? colours->snow : colours->lit_leaves;

    for (int i = 0; i <= 8 && pine->has_needles; i++)
        paint_polygon(
            brush,
            POINTS({-16, 0},
                   {reach * (i - 4) * 0.3, 40 - 2.2 * (i - 4) * (i - 4)},
                   {16, 0}),
            FLAT(colours->leaves));
    paint_curve(
        brush,
        POINTS({-reach, -4}, {-reach * 0.6, 17}, {0, 29}, {reach * 0.6, 18},
               {reach, -3}, {0, -9}),
        DOWNWARDS(29, -6, top,
                  pine->has_snow ? top : colour_mix(top, colours->leaves, 0.3),
                  colours->leaves, colours->leaves));
}

/* Needles grow in flat clouds of tufts. */
static void
paint_foliage(struct pine *pine, struct point at, double reach)
{
    static const struct point tufts[] = {
        {-0.25, 24}, {0.25, 19}, {-0.68, 2}, {0.72, -5}, {0, -2}};

    for (int i = 0; i < COUNT(tufts); i++) {
        double y = at.y + tufts[i].y + rng_real(&pine->rng, -5, 5);

        paint_tuft(pine, (struct point){at.x + reach * tufts[i].x, y},
                   reach * rng_real(&pine->rng, 0.4, 0.55));
    }
}

static void
paint_branch(struct pine *pine, struct point fork, double reach, double droop)
{
    struct point elbow = {fork.x + reach * 0.3, fork.y + 20},
                 tip = {fork.x + reach, fork.y - droop};

    paint_stroke(pine->brush,
                 POINTS(fork, elbow, {fork.x + reach * 0.58, tip.y - 8}, tip),
                 21, 7, FLAT(pine->colours.bark));
    if (reach > 200)
        paint_foliage(pine, (struct point){elbow.x + 24, elbow.y + 22}, 66);
    paint_foliage(pine, (struct point){tip.x, tip.y + 12},
                  rng_real(&pine->rng, 78, 104));
}

void
pine_paint(const struct easel *easel, struct tree tree)
{
    struct pine pine = {tree_brush(easel, &tree, HEIGHT),
                        tree_colours_of(easel, &tree, 0x38805c),
                        .has_snow = easel->light.has_snow, .rng = {tree.seed}};
    struct point trunk[] = {{0, -20},  {16, 130}, {-8, 300}, {6, 440},
                            {62, 550}, {52, 660}, {104, 760}};

    pine.has_needles = brush_pixel(pine.brush).x < FINE_PIXEL;
    for (int i = 2; i < COUNT(trunk); i++)
        trunk[i].x += rng_real(&pine.rng, -16, 16);
    paint_branch(&pine, trunk[3], -110, -50);
    paint_branch(&pine, trunk[5], -120, 0);
    tree_paint_roots(pine.brush, &pine.colours);
    tree_paint_limb(pine.brush, trunk, COUNT(trunk), 62, 17, &pine.colours);
    paint_branch(&pine, trunk[4], rng_real(&pine.rng, 110, 170), 10);
    paint_branch(&pine, trunk[5], rng_real(&pine.rng, 230, 320), -4);
    paint_foliage(&pine, trunk[6], 125);
}
