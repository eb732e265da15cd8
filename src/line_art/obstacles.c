#include "line_art/obstacles.h"

#include <math.h>

#include "base/macros.h"
#include "paint/stroke.h"

#define BEAM 40
#define FRIEZE 80
#define BAY 400
#define FIRST_BRACKET (-9 * BAY / 2)
#define LAST_BRACKET (WORLD_WIDTH - FIRST_BRACKET)
#define RIDGE 120
#define HIP_POINTS 7
#define LEAVES 3
#define LEAF_WIDTH (2.0 * SCREEN_HALF_WIDTH / LEAVES)

/* Traces half of the roof, from mid-ridge down to an upturned corner. */
static void
trace_hip(struct point hip[HIP_POINTS], int side, double eaves)
{
    static const struct point shape[HIP_POINTS] = {
        {0, RIDGE + 10}, {460, RIDGE + 10}, {520, 90}, {600, 55},
        {680, 45},       {730, 55},         {765, 90}};

    for (int i = 0; i < HIP_POINTS; i++)
        hip[i] = (struct point){WORLD_WIDTH / 2.0 + side * shape[i].x,
                                eaves + shape[i].y};
}

void
rafters_stroke(struct canvas *canvas, const struct body *body)
{
    double beam = body->rafters_height + 1, sill = beam + BEAM,
           eaves = sill + FRIEZE;
    const double levels[] = {beam, sill, eaves};

    for (int x = FIRST_BRACKET; x <= LAST_BRACKET; x += BAY) {
        const struct point bracket[] = {
            {x - 50, eaves}, {x - 10, sill}, {x + 10, sill}, {x + 50, eaves}};

        stroke_path(canvas, bracket, COUNT(bracket), INK_WOOD);
    }
    for (int x = 380; x < WORLD_WIDTH - 360; x += 120)
        stroke_line(canvas, (struct point){x, eaves},
                    (struct point){x, eaves + RIDGE - 10}, INK_TILE);
    for (int side = -1; side <= 1; side += 2) {
        struct point hip[HIP_POINTS];

        trace_hip(hip, side, eaves);
        stroke_path(canvas, hip, HIP_POINTS, INK_TILE);
    }
    for (int i = 0; i < COUNT(levels); i++)
        stroke_line(canvas, (struct point){-FAR, levels[i]},
                    (struct point){FAR, levels[i]}, INK_WOOD);
}

void
screen_stroke(struct canvas *canvas, const struct body *body)
{
    double left = body->prop.x - SCREEN_HALF_WIDTH, top = body->prop.y;

    for (int leaf = 0; leaf < LEAVES; leaf++)
        stroke_box(canvas, left + leaf * LEAF_WIDTH, 30,
                   left + (leaf + 1) * LEAF_WIDTH, top, INK_SILK);
}
