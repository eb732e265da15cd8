/* The grove: a clearing among tall bamboo, with fireflies. */
#include <math.h>
#include <stdlib.h>

#include "base/macros.h"
#include "paint/stroke.h"
#include "rules/rng.h"
#include "scenery/scenery.h"

#define JOINT 160
#define STALK_TOP 3200
#define MIST_TOP 320
#define ABOVE_THROWER 400
#define FIREFLIES 14

struct stalk {
    int x, width;
    enum ink ink;
};

struct spray {
    struct point stem;
    int degrees; /* of its middle leaf, anticlockwise from the right */
    int length;
    enum ink ink;
};

/* Stalks are listed back to front. None stands where the arrows fly. */
static const struct stalk stalks[] = {
    {-1300, 40, INK_SHADOW}, {-1060, 40, INK_CANE},  {-900, 20, INK_SHADOW},
    {-720, 40, INK_CANE},    {-560, 40, INK_SHADOW}, {-420, 20, INK_CANE},
    {-280, 40, INK_SHADOW},  {-140, 40, INK_CANE},   {30, 20, INK_SHADOW},
    {100, 40, INK_CANE},     {1510, 20, INK_SHADOW}, {1580, 40, INK_CANE},
    {1680, 40, INK_SHADOW},  {1820, 40, INK_CANE},   {1950, 20, INK_SHADOW},
    {2120, 40, INK_CANE},    {2300, 40, INK_SHADOW}, {2470, 20, INK_CANE},
    {2680, 40, INK_SHADOW},  {2900, 40, INK_CANE}};
static const struct spray sprays[] = {
    {{120, 770}, -45, 190, INK_CANE},    {{120, 560}, -40, 160, INK_CANE},
    {{1500, 790}, 225, 190, INK_SHADOW}, {{1560, 590}, 220, 190, INK_CANE},
    {{-160, 560}, 220, 170, INK_CANE},   {{-540, 700}, -40, 170, INK_SHADOW},
    {{-740, 560}, 220, 170, INK_CANE},   {{-1040, 700}, -40, 170, INK_CANE},
    {{1840, 700}, -40, 170, INK_CANE},   {{2140, 560}, -40, 170, INK_CANE},
    {{2320, 700}, -40, 170, INK_SHADOW}, {{2660, 560}, 220, 170, INK_SHADOW},
    {{120, 1100}, -40, 190, INK_CANE},   {{120, 1400}, -40, 190, INK_CANE}};

/* Leaves come in threes, as a brush paints them: -1, 0 and 1. */
static struct point
leaf_tip(const struct spray *spray, int leaf)
{
    double angle = (spray->degrees + 33 * leaf) * M_PI / 180;
    double length = spray->length * (leaf == 0 ? 1 : 0.85);

    return point_towards(spray->stem, angle, length);
}

static void
paint_spray(struct surface *paint, const struct spray *spray)
{
    for (int leaf = -1; leaf <= 1; leaf++)
        paint_leaf(paint, spray->stem, leaf_tip(spray, leaf), 0.6, 0.1,
                   spray->ink);
}

/* Neighbours' joints are never level. */
static int
first_joint(const struct stalk *stalk)
{
    return -40 * (abs(stalk->x) / 40 % 4);
}

static void
paint_stalk(struct surface *paint, const struct stalk *stalk)
{
    double left = stalk->x - stalk->width / 2.0, right = left + stalk->width;

    paint_box(paint, left, 0, right, STALK_TOP, stalk->ink);
    if (stalk->ink == INK_CANE && paint->canvas->display.unicode)
        paint_box(paint, left, 0, left + 10, STALK_TOP, INK_LEAF);
    for (int y = first_joint(stalk); y < STALK_TOP; y += JOINT)
        paint_line(paint, (struct point){left + 1, y + 10},
                   (struct point){right - 1, y + 10}, INK_GROVE);
}

/* The plain green above is the canopy, and far stalks rise into it. */
static void
paint_thicket(struct surface *paint)
{
    struct rng growth = {4};

    paint_box(paint, -FAR, 0, FAR, MIST_TOP, INK_JADE);
    paint_box(paint, -FAR, 0, FAR, 80, INK_BAMBOO);
    for (int x = -WORLD_WIDTH; x < 2 * WORLD_WIDTH;
         x += 20 * rng_between(&growth, 5, 7)) {
        double joint = 40 * rng_between(&growth, 3, 4);
        struct spray crown = {{x + 10, MIST_TOP + 20},
                              rng_between(&growth, 240, 300),
                              120,
                              INK_GROVE};

        paint_box(paint, x, 0, x + 20, MIST_TOP, INK_GROVE);
        if (!paint->canvas->display.unicode)
            continue;
        paint_spray(paint, &crown);
        paint_box(paint, x + 50, 0, x + 60, MIST_TOP, INK_GROVE);
        paint_line(paint, (struct point){x + 1, joint + 10},
                   (struct point){x + 19, joint + 10}, INK_JADE);
    }
}

static void
paint_grove(struct surface *paint, const struct field *field)
{
    (void)field;
    paint_thicket(paint);
    for (int i = 0; i < COUNT(stalks); i++)
        paint_stalk(paint, &stalks[i]);
    for (int i = 0; i < COUNT(sprays) && paint->canvas->display.unicode; i++)
        paint_spray(paint, &sprays[i]);
    paint_box(paint, -FAR, 0, FAR, 40, INK_PLASTER);
    paint_box(paint, -FAR, -FAR, FAR, 0, INK_SHADOW);
    paint_box(paint, -FAR, -FLOOR_EDGE, FAR, 0, INK_MOSS);
}

static void
stroke_spray(struct canvas *canvas, const struct spray *spray)
{
    for (int leaf = -1; leaf <= 1; leaf++)
        stroke_line(canvas, spray->stem, leaf_tip(spray, leaf), INK_LEAF);
}

/* Leaves too fine for blocks are drawn in lines. */
static void
dress_grove(struct canvas *canvas, const struct field *field)
{
    (void)field;
    stroke_scatter(canvas, (struct bounds){-400, 300, 540, 600}, FIREFLIES, 5,
                   INK_GOLD);
    for (int i = 0; i < COUNT(sprays) && !canvas_has_pixels(canvas); i++)
        if (sprays[i].ink == INK_CANE)
            stroke_spray(canvas, &sprays[i]);
}

/* Draws only the nearest stalks, with joints so that none looks like a wall. */
static void
stroke_grove(struct canvas *canvas, const struct field *field)
{
    (void)field;
    for (int i = 0; i < COUNT(stalks); i++) {
        double x = stalks[i].x;
        double foot = x > 0 && x < WORLD_WIDTH / 2.0 ? ABOVE_THROWER : 1;

        if (stalks[i].ink != INK_CANE)
            continue;
        stroke_line(canvas, (struct point){x, foot},
                    (struct point){x, STALK_TOP}, INK_CANE);
        for (int y = first_joint(&stalks[i]); y < STALK_TOP; y += JOINT)
            if (y > foot)
                stroke_glyph(canvas, (struct point){x, y + 10}, '+', INK_CANE);
    }
}

const struct scenery grove_scenery = {INK_GROVE, paint_grove, dress_grove,
                                      stroke_grove};
