/* A stone terrace by a lake, with a willow, lotuses and a far bridge. */
#include <math.h>

#include "painting/land/ground.h"
#include "painting/land/landscape.h"
#include "painting/land/tree.h"
#include "painting/land/water.h"
#include "painting/noise.h"
#include "painting/title.h"
#include "painting/town/houses.h"
#include "painting/venues/venues.h"

#define BRIDGE_FOOT 160
/* A tree reaches this much of its height to the right. */
#define TREE_REACH 0.7

/* Each season has two trees, of which the seed picks one. */
static void (*const trees[SEASONS][2])(const struct easel *, struct tree) = {
    [SEASON_SPRING] = {willow_paint, plum_paint},
    [SEASON_SUMMER] = {willow_paint, pine_paint},
    [SEASON_AUTUMN] = {pine_paint, plum_paint},
    [SEASON_WINTER] = {pine_paint, plum_paint}};

/* A causeway comes from the left, and ends in a bridge. */
static void
paint_causeway(const struct easel *easel, double x)
{
    bridge_paint(
        easel, brush_scaled(brush_at(easel->brush, x, BRIDGE_FOOT), 0.55, 0.6),
        0.1);
    water_paint_spit(easel, (struct point){x - 290, BRIDGE_FOOT}, 200,
                     easel->tableau->view.seed);
}

static void
paint_lotus_flower(const struct easel *easel, struct point at)
{
    struct brush brush =
        brush_as(brush_at(easel->brush, at.x, at.y), ROLE_COLOURED);
    colour pink = easel->in_ink ? 0xff87af
                                : colour_mix(light_on(&easel->light, 0xf07898),
                                             0xf07898, 0.3);
    colour pale = easel->in_ink ? pink : colour_mix(pink, 0xfff0f0, 0.6);

    paint_box(easel->brush, at.x - 1, TERRACE_EDGE, at.x + 1, at.y,
              FLAT(easel->light.leaves));
    for (int i = -2; i <= 2; i++)
        paint_leaf(brush, (struct point){0, 0},
                   point_towards((struct point){0, 0}, M_PI / 2 + 0.55 * i, 30),
                   13, DOWNWARDS(30, 0, pink, pale));
}

static void
paint_lotuses(const struct easel *easel, double x, uint32_t seed)
{
    enum season season = easel->tableau->view.season;
    struct tree_colours colours =
        tree_colours_of(easel, &(struct tree){0}, 0x50a070);
    struct rng rng = {seed};

    for (int i = 0; i < 9; i += easel->has_detail ? 1 : 2) {
        double y = 84 - 7 * i, radius = rng_real(&rng, 26, 40) + i;
        struct brush leaf = brush_at(
            easel->brush, x + rng_real(&rng, -1, 1) * (60 + 13 * i), y);

        paint_oval(brush_turned(leaf, rng_real(&rng, -0.15, 0.15)), 0, 0,
                   radius, radius * 0.3,
                   DOWNWARDS(8, -12, colours.lit_leaves, colours.lit_leaves,
                             colours.leaves));
    }
    for (int i = 0; i < (season == SEASON_SUMMER ? 3 : 2); i++)
        paint_lotus_flower(
            easel, (struct point){x - 70 + 85 * i, rng_real(&rng, 55, 100)});
}

static void
paint_reeds(const struct easel *easel, double x, uint32_t seed)
{
    struct rng rng = {seed};

    for (int i = 0; i < 9; i++) {
        struct brush reed =
            brush_at(easel->brush, x + rng_real(&rng, -90, 90), TERRACE_EDGE);
        double height = rng_real(&rng, 50, 120);

        paint_stroke(reed, POINTS({0, 0}, {-5, height * 0.6}, {-22, height}), 4,
                     2, FLAT(easel->light.ranges[RANGES - 1]));
        paint_leaf(reed, (struct point){-18, height - 4},
                   (struct point){-50, height + 4}, 10,
                   FLAT(easel->light.white));
    }
}

void
lake_paint(const struct easel *easel)
{
    const struct view *view = &easel->tableau->view;
    struct rng rng = rng_of_part(view->seed, VENUE_LAKE);
    struct tree tree = {24, 10, 800 * easel_loftiness(easel, 1.5), 0,
                        view->seed};

    landscape_paint(easel);
    if (rng_between(&rng, 0, 3) == 0)
        paint_causeway(easel, 20 * rng_between(&rng, 28, 34));
    for (int x = 330; x < easel->right + 200; x += 1160) {
        if (view->season >= SEASON_AUTUMN && easel->has_detail)
            paint_reeds(easel, x, rng_seed(&rng));
        else if (view->season == SEASON_SUMMER || easel->has_detail)
            paint_lotuses(easel, x, rng_seed(&rng));
    }
    ground_paint_terrace(easel, 0x94744c);
    if (easel->tableau->has_title)
        tree.x = fmin(tree.x, title_left(easel) - TREE_REACH * tree.size);
    trees[view->season][view->seed % 2](easel, tree);
}
