#include <math.h>

#include "painting/land/tree.h"
#include "painting/noise.h"

#define LENGTH 400
#define JOINTS 5

/* These are a petal or leaf in shade and in light, and then in ink. */
static const struct {
    colour deep, pale, in_ink;
} petals[SEASONS] = {[SEASON_SPRING] = {0xe87898, 0xffd8e0, 0xff87af},
                     [SEASON_SUMMER] = {0x246848, 0x68a858, 0x585858},
                     [SEASON_AUTUMN] = {0xb82c1c, 0xf48434, 0xd75f00},
                     [SEASON_WINTER] = {0xc01c34, 0xf05060, 0xd70000}};

struct bough {
    struct tree_colours colours;
    colour deep, pale;
    enum season season;
    struct rng rng;
};

static void
paint_cluster(struct bough *bough, struct brush brush)
{
    bool is_leafy =
        bough->season == SEASON_SUMMER || bough->season == SEASON_AUTUMN;
    int count = bough->season == SEASON_WINTER ? 2 : 5;

    for (int i = 0; i < count; i++) {
        double angle = rng_real(&bough->rng, 0, 2 * M_PI);
        struct point at =
            point_towards((struct point){0, 0}, angle,
                          rng_real(&bough->rng, 6, 10 + 4 * count));
        colour c = colour_mix(bough->deep, bough->pale,
                              (i + rng_real(&bough->rng, 0, 1)) / count);

        for (int lobe = -1; is_leafy && lobe <= 1; lobe++)
            paint_leaf(brush, at, point_towards(at, angle + 0.8 * lobe, 27), 13,
                       FLAT(c));
        if (!is_leafy)
            paint_oval(brush, at.x, at.y, 9.5, 9, FLAT(c));
    }
}

/* Plum wood grows in straight lengths with sharp turns between. This gives
 * where they meet. */
static void
grow(struct bough *bough, struct point joints[JOINTS], struct point from,
     double angle, double length)
{
    joints[0] = from;
    for (int i = 1; i < JOINTS; i++) {
        double turn = (i % 2 ? 1 : -1) * rng_real(&bough->rng, 0.15, 0.5);

        joints[i] =
            point_towards(joints[i - 1], angle + turn, length / (JOINTS - 1));
    }
}

static void
paint_wood(const struct bough *bough, struct brush brush,
           const struct point joints[JOINTS], double width)
{
    if (bough->season == SEASON_WINTER)
        paint_stroke(brush_at(brush, 0, width / 2), joints, JOINTS, width, 4,
                     FLAT(bough->colours.snow));
    paint_stroke(brush, joints, JOINTS, width, 4, FLAT(bough->colours.bark));
}

static struct bough
bough_of(const struct easel *easel, const struct tree *tree)
{
    const struct light *light = &easel->light;
    enum season season = easel->tableau->view.season;
    struct bough bough = {tree_colours_of(easel, tree, 0),
                          petals[season].in_ink,
                          petals[season].in_ink,
                          season,
                          {tree->seed}};

    if (!easel->in_ink) {
        /* Petals are thin, so they catch even the moon's light. */
        bough.deep = colour_mix(light_on(light, petals[season].deep),
                                light->mist, tree->haze);
        bough.pale = colour_mix(colour_mix(light_on(light, petals[season].pale),
                                           petals[season].pale,
                                           season == SEASON_SUMMER ? 0 : 0.5),
                                light->mist, tree->haze);
    }
    return bough;
}

void
bough_paint(const struct easel *easel, struct tree tree)
{
    struct bough bough = bough_of(easel, &tree);
    struct brush brush = tree_brush(easel, &tree, LENGTH);
    struct brush petal_brush = brush_as(brush, ROLE_COLOURED);
    struct point shoots[JOINTS][JOINTS];

    grow(&bough, shoots[0], (struct point){0, 0}, 0.12, LENGTH);
    paint_wood(&bough, brush, shoots[0], 24);
    for (int i = 1; i < JOINTS; i++) {
        double angle = (i % 2 ? 1 : -0.7) * rng_real(&bough.rng, 0.6, 1);

        grow(&bough, shoots[i], shoots[0][(i + 2) / 2 + (i > 2)], angle,
             165 - 20 * i);
        paint_wood(&bough, brush, shoots[i], 10);
    }
    for (int i = 0; i < JOINTS; i++)
        for (int j = 1; j < JOINTS; j++)
            paint_cluster(
                &bough, brush_at(petal_brush, shoots[i][j].x, shoots[i][j].y));
}

void
plum_paint(const struct easel *easel, struct tree tree)
{
    static const struct tree boughs[] = {{4, 470, -260, 0, 1},
                                         {10, 690, -230, 0, 2},
                                         {46, 590, 250, 0, 3},
                                         {30, 745, 420, 0, 4}};
    struct tree_colours colours = tree_colours_of(easel, &tree, 0);
    struct brush brush = tree_brush(easel, &tree, 800);
    double across = tree.size / 800, up = fabs(across);

    tree_paint_roots(brush, &colours);
    tree_paint_limb(brush,
                    POINTS({0, -20}, {18, 140}, {-12, 290}, {2, 460}, {48, 585},
                           {12, 685}, {36, 750}),
                    60, 22, &colours);
    for (int i = 0; i < COUNT(boughs); i++)
        bough_paint(easel, (struct tree){tree.x + boughs[i].x * across,
                                         tree.y + boughs[i].y * up,
                                         boughs[i].size * across, tree.haze,
                                         tree.seed + boughs[i].seed});
}
