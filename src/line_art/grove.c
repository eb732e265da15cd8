/* The grove: a clearing among tall bamboo, with fireflies. */
#include <math.h>
#include <stdlib.h>

#include "base/macros.h"
#include "line_art/venues.h"
#include "paint/stroke.h"
#include "rules/rng.h"

#define JOINT 160
#define STALK_TOP 3200
#define ABOVE_THROWER 400
#define FIREFLIES 14

struct spray {
    struct point stem;
    int degrees; /* of its middle leaf, anticlockwise from the right */
    int length;
};

/* No stalk stands where the arrows fly. */
static const int stalks[] = {-1060, -720, -420, -140, 100,
                             1580,  1820, 2120, 2470, 2900};
static const struct spray sprays[] = {
    {{120, 770}, -45, 190},  {{120, 560}, -40, 160},  {{1560, 590}, 220, 190},
    {{-160, 560}, 220, 170}, {{-740, 560}, 220, 170}, {{-1040, 700}, -40, 170},
    {{1840, 700}, -40, 170}, {{2140, 560}, -40, 170}, {{120, 1100}, -40, 190},
    {{120, 1400}, -40, 190}};

/* Leaves come in threes, as a brush paints them: -1, 0 and 1. */
static struct point
leaf_tip(const struct spray *spray, int leaf)
{
    double angle = (spray->degrees + 33 * leaf) * M_PI / 180;
    double length = spray->length * (leaf == 0 ? 1 : 0.85);

    return point_towards(spray->stem, angle, length);
}

/* Neighbours' joints are never level. */
static int
first_joint(int x)
{
    return -40 * (abs(x) / 40 % 4);
}

static void
stroke_spray(struct canvas *canvas, const struct spray *spray)
{
    for (int leaf = -1; leaf <= 1; leaf++)
        stroke_line(canvas, spray->stem, leaf_tip(spray, leaf), INK_LEAF);
}

static void
stroke_leaves_and_fireflies(struct canvas *canvas)
{
    stroke_scatter(canvas, (struct bounds){-400, 300, 540, 600}, FIREFLIES, 5,
                   INK_GOLD);
    for (int i = 0; i < COUNT(sprays); i++)
        stroke_spray(canvas, &sprays[i]);
}

/* The stalks have joints, so that none looks like a wall. */
void
grove_stroke(struct canvas *canvas, const struct tableau *tableau)
{
    (void)tableau;
    for (int i = 0; i < COUNT(stalks); i++) {
        double x = stalks[i];
        double foot = x > 0 && x < WORLD_WIDTH / 2.0 ? ABOVE_THROWER : 1;

        stroke_line(canvas, (struct point){x, foot},
                    (struct point){x, STALK_TOP}, INK_CANE);
        for (int y = first_joint(stalks[i]); y < STALK_TOP; y += JOINT)
            if (y > foot)
                stroke_glyph(canvas, (struct point){x, y + 10}, '+', INK_CANE);
    }
    stroke_leaves_and_fireflies(canvas);
}
