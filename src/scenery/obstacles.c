#include "scenery/obstacles.h"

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
#define FULL_PAINTING 400
#define LEAVES 3
#define LEAF_WIDTH (2.0 * SCREEN_HALF_WIDTH / LEAVES)

/* Paints a lamplit paper window between two brackets. */
static void
paint_transom(struct surface *paint, double middle, double sill)
{
    paint_box(paint, middle - 100, sill, middle + 100, sill + FRIEZE,
              INK_PILLAR);
    if (!paint->canvas->display.unicode) {
        paint_box(paint, middle - 80, sill, middle + 80, sill + 40,
                  INK_LAMP_GLOW);
        return;
    }
    for (int pane = -2; pane <= 2; pane++) {
        double x = middle + 40 * pane;

        paint_box(paint, x - 10, sill + 20, x + 10, sill + 60, INK_LAMP_GLOW);
    }
}

static void
paint_bracket(struct surface *paint, double x, double foot)
{
    paint_box(paint, x - 20, foot, x + 20, foot + 20, INK_JADE);
    paint_box(paint, x - 40, foot + 20, x + 40, foot + 40, INK_JADE);
    paint_box(paint, x - 60, foot + 40, x + 60, foot + 60, INK_JADE);
    paint_box(paint, x - 80, foot + 60, x + 80, foot + FRIEZE, INK_JADE);
    paint_box(paint, x - 20, foot + 40, x + 20, foot + 60, INK_BRONZE);
}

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

static void
paint_half_roof(struct surface *paint, int side, double eaves)
{
    double middle = WORLD_WIDTH / 2.0, end = middle + side * 460;
    const struct point horn[] = {{end - side * 50, eaves + RIDGE},
                                 {end + side * 10, eaves + RIDGE},
                                 {end + side * 30, eaves + RIDGE + 80},
                                 {end - side * 10, eaves + RIDGE + 40}};
    struct point slope[HIP_POINTS + 2];

    trace_hip(slope, side, eaves);
    slope[HIP_POINTS] = (struct point){middle + side * 700, eaves};
    slope[HIP_POINTS + 1] = (struct point){middle, eaves};
    paint_polygon(paint, slope, COUNT(slope), INK_WALL);
    /* The rows of tiles stop where they meet the hip. */
    for (int out = 30; out < 700; out += 60) {
        double x = middle + side * out;
        double rise = out < 480 ? RIDGE : out < 540 ? 80 : 40;

        paint_box(paint, x - 10, eaves, x + 10, eaves + rise, INK_STONE);
        paint_box(paint, x - 10, eaves, x + 10, eaves + 20, INK_TILE);
    }
    paint_path(paint, slope, HIP_POINTS, 20, INK_TILE);
    paint_polygon(paint, horn, COUNT(horn), INK_TILE);
}

/* Only the beam is solid: the frieze, roof and sky above it are for show. */
void
rafters_paint(struct surface *paint, const struct body *body)
{
    double beam = body->rafters_height, sill = beam + BEAM,
           eaves = sill + FRIEZE;

    paint_box(paint, -FAR, beam, FAR, FAR, INK_NIGHT);
    paint_box(paint, -FAR, beam, FAR, eaves, INK_BAR);
    for (int x = FIRST_BRACKET; x <= LAST_BRACKET; x += BAY) {
        paint_transom(paint, x + BAY / 2.0, sill);
        paint_bracket(paint, x, sill);
    }
    paint_box(paint, -FAR, eaves, FAR, eaves + 20, INK_WALL);
    paint_half_roof(paint, -1, eaves);
    paint_half_roof(paint, 1, eaves);
    paint_box(paint, -FAR, beam, FAR, sill, INK_WOOD);
    if (paint->canvas->display.unicode)
        paint_box(paint, -FAR, beam, FAR, beam + BEAM / 2.0, INK_LIGHT_WOOD);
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
screen_paint(struct surface *paint, const struct body *body)
{
    double left = body->prop.x - SCREEN_HALF_WIDTH, top = body->prop.y;
    double right = left + LEAVES * LEAF_WIDTH;
    /* The painting shrinks to fit a low screen. */
    double fit = fmin((top - 60) / (FULL_PAINTING - 60), 1);
    double valley = 60 + 110 * fit;
    const struct point peaks[] = {{left + 10, 60},
                                  {left + 10, valley},
                                  {left + 35, top - 170 * fit},
                                  {left + 62, valley},
                                  {left + 85, top - 230 * fit},
                                  {right - 10, 60 + 70 * fit},
                                  {right - 10, 60}};

    paint_box(paint, left, 20, right, top, INK_LACQUER);
    paint_box(paint, left + 10, 60, right - 10, top - 20, INK_SILK);
    paint_box(paint, left + LEAF_WIDTH, 60, right - LEAF_WIDTH, top - 20,
              INK_SILK_SHADE);
    paint_polygon(paint, peaks, COUNT(peaks), INK_PAINTING);
    paint_oval(paint, (struct point){right - 26, top - 20 - 60 * fit}, 12, 14,
               INK_LANTERN);
    for (int leaf = 0; leaf <= LEAVES; leaf++) {
        double x = CLAMP(left + leaf * LEAF_WIDTH - 5, left, right - 10);

        paint_box(paint, x, 0, x + 10, 20, INK_LACQUER);
    }
}

void
screen_stroke(struct canvas *canvas, const struct body *body)
{
    double left = body->prop.x - SCREEN_HALF_WIDTH, top = body->prop.y;

    for (int leaf = 0; leaf < LEAVES; leaf++)
        stroke_box(canvas, left + leaf * LEAF_WIDTH, 30,
                   left + (leaf + 1) * LEAF_WIDTH, top, INK_SILK);
}
