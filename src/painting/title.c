#include "painting/title.h"

#include <math.h>
#include <string.h>

#include "base/translate.h"

/* Each character is written in a square of this size, with y down. */
#define SQUARE 100.0
#define GAP 12.0
#define NAME_WIDTH (2 * SQUARE + GAP)
/* The top bar, the menu and the lines under it take this many rows. */
#define OTHER_ROWS 12
/* In fewer rows the strokes would run together. */
#define LEAST_NAME_ROWS 7
/* The seal takes this many columns, and as many stay free at the left. */
#define SEAL_COLS 6
#define DARK_SKY 0.24 /* in luminance */
#define MOST_TOUCHES 7

/* The brush passes through each touch, and is pressed to that width there. */
struct touch {
    float x, y, width;
};

/* A stroke ends before its first touch with no width. */
typedef struct touch pen_stroke[MOST_TOUCHES];

/* clang-format off */
static const pen_stroke tou[] = {
    /* The hand: a bar, a hooked upright, and a rising flick. */
    {{4, 33, 5}, {10, 34, 8}, {25, 30, 6}, {39, 26, 6}},
    {{20, 3, 4}, {25, 9, 10}, {25, 35, 7}, {25, 65, 7}, {25, 84, 9}, {23, 93, 10}},
    {{23, 93, 10}, {16, 88, 7}, {7, 79, 1}},
    {{2, 64, 5}, {8, 67, 10}, {23, 57, 6}, {42, 43, 1}},
    /* The top right: a short sweep, and a bar that turns down and out. */
    {{51, 10, 4}, {55, 15, 9}, {54, 27, 7}, {50, 38, 5}, {43, 46, 1}},
    {{56, 14, 4}, {67, 12, 5}, {76, 9, 7}},
    {{77, 10, 10}, {74, 22, 6}, {74, 34, 6}, {80, 39, 8}, {93, 37, 9}},
    /* Under it: a bar that sweeps back, and the long pressed tail. */
    {{48, 55, 4}, {54, 56, 7}, {66, 53, 5}, {77, 51, 7}},
    {{78, 52, 10}, {72, 66, 8}, {62, 80, 7}, {49, 90, 4}, {34, 95, 1}},
    {{48, 63, 1}, {56, 69, 5}, {67, 80, 8}, {79, 89, 12}, {87, 92, 13}, {96, 92, 7}, {107, 90, 1}}};

/* The lid, the cover and the foot of the pot are alike in both scripts. */
static const pen_stroke hu[] = {
    {{14, 16, 4}, {21, 17, 8}, {50, 15, 6}, {76, 13, 7}, {84, 14, 9}},
    {{46, 0, 4}, {50, 4, 10}, {50, 16, 8}, {50, 29, 6}},
    {{28, 30, 4}, {34, 31, 7}, {52, 30, 6}, {70, 29, 7}},
    {{13, 41, 4}, {12, 50, 8}, {8, 58, 9}},
    {{14, 46, 4}, {50, 44, 6}, {78, 42, 6}, {91, 42, 8}},
    {{92, 43, 10}, {88, 51, 7}, {80, 57, 1}},
    {{3, 93, 4}, {11, 95, 9}, {48, 92, 6}, {82, 91, 8}, {94, 93, 11}}};

static const pen_stroke simplified_belly[] = {
    {{37, 55, 4}, {40, 60, 8}, {40, 76, 7}, {41, 91, 6}},
    {{57, 52, 4}, {61, 57, 9}, {60, 74, 7}, {59, 90, 6}},
    {{17, 66, 2}, {22, 73, 7}, {26, 80, 9}},
    {{80, 63, 5}, {82, 67, 9}, {77, 75, 6}, {69, 83, 1}}};

static const pen_stroke traditional_belly[] = {
    {{40, 48, 6}, {41, 63, 6}}, {{41, 63, 5}, {22, 64, 5}},
    {{21, 63, 8}, {24, 79, 6}}, {{24, 78, 5}, {41, 77, 5}},
    {{41, 77, 7}, {41, 91, 6}}, {{59, 47, 7}, {58, 62, 6}},
    {{58, 62, 5}, {78, 61, 5}}, {{79, 62, 9}, {76, 77, 6}},
    {{76, 77, 5}, {58, 77, 5}}, {{58, 77, 7}, {58, 90, 6}}};
/* clang-format on */

/* The brush's tip leaves a drop that points up and to the left. */
static void
press(struct brush brush, struct touch touch, const struct fill *ink)
{
    static const struct point drop[] = {
        {-0.58, -0.52}, {0.05, -0.46}, {0.42, -0.2}, {0.5, 0.18},
        {0.25, 0.48},   {-0.15, 0.45}, {-0.45, 0.1}};
    struct point corners[COUNT(drop)];

    for (int i = 0; i < COUNT(drop); i++)
        corners[i] = (struct point){touch.x + drop[i].x * touch.width,
                                    touch.y + drop[i].y * touch.width};
    paint_polygon(brush, corners, COUNT(corners), ink);
}

static void
write_stroke(struct brush brush, const struct touch *touches,
             const struct fill *ink)
{
    int count = 0;

    while (count < MOST_TOUCHES && touches[count].width > 0)
        count++;
    for (int i = 0; i + 1 < count; i++) {
        struct touch a = touches[GREATER(i - 1, 0)], b = touches[i],
                     c = touches[i + 1], d = touches[LESSER(i + 2, count - 1)];
        int steps = (int)ceilf(hypotf(c.x - b.x, c.y - b.y));

        for (int step = 0; step <= steps; step++) {
            double t = (double)step / steps;

            press(brush,
                  (struct touch){
                      (float)spline(a.x, b.x, c.x, d.x, t),
                      (float)spline(a.y, b.y, c.y, d.y, t),
                      (float)spline(a.width, b.width, c.width, d.width, t)},
                  ink);
        }
    }
}

static void
write_strokes(struct brush brush, const pen_stroke *strokes, int count,
              const struct fill *ink)
{
    for (int i = 0; i < count; i++)
        write_stroke(brush, strokes[i], ink);
}

struct box
title_box(int cols, int rows)
{
    int name_rows = LESSER(rows - OTHER_ROWS, rows * 5 / 12);
    /* A cell is twice as high as it is wide. */
    int name_cols = LESSER((int)(name_rows * 2 * NAME_WIDTH / SQUARE),
                           cols - 2 * SEAL_COLS);

    name_rows =
        LESSER(name_rows, (int)lround(name_cols * SQUARE / NAME_WIDTH / 2));
    if (name_rows < LEAST_NAME_ROWS)
        return (struct box){0};
    return (struct box){(cols - name_cols) / 2,
                        1 + LESSER(rows - OTHER_ROWS - name_rows, rows / 24),
                        name_cols, name_rows};
}

double
title_left(const struct easel *easel)
{
    const struct grid *grid = &easel->brush.surface->grid;
    struct box box = title_box(grid->cols, grid->rows);

    return box.rows == 0 ? easel->right
                         : easel->left + (easel->right - easel->left) *
                                             box.col / grid->cols;
}

/* Returns a brush for the first character's square. */
static struct brush
brush_for_box(struct brush brush, struct box box)
{
    int down = brush.surface->fitting.blocks.samples_down;

    brush.origin = (struct point){box.col * SAMPLES_ACROSS, box.row * down};
    brush.x_step = (struct point){box.cols * SAMPLES_ACROSS / NAME_WIDTH, 0};
    brush.y_step = (struct point){0, box.rows * down / SQUARE};
    return brush_as(brush, ROLE_COLOURED);
}

/* Whether pale ink stands out better than black, over most of the name. */
static bool
is_sky_dark(struct brush brush)
{
    int dark = 0, places = 0;

    for (int y = 5; y < SQUARE; y += 10)
        for (int x = 5; x < NAME_WIDTH; x += 20, places++)
            dark +=
                colour_luminance(brush_colour_at(brush, (struct point){x, y})) <
                DARK_SKY;
    return 2 * dark > places;
}

void
title_paint(const struct easel *easel)
{
    const struct grid *grid = &easel->brush.surface->grid;
    struct box box = title_box(grid->cols, grid->rows);

    if (box.rows == 0)
        return;

    struct brush first = brush_for_box(easel->brush, box),
                 second = brush_at(first, SQUARE + GAP, 0);
    const struct fill *ink = is_sky_dark(first)
                                 ? DOWNWARDS(0, SQUARE, 0xffe9b4, 0xfffbec)
                                 : FLAT(0x16120f);

    write_strokes(first, tou, COUNT(tou), ink);
    write_strokes(second, hu, COUNT(hu), ink);
    /* The name's translation tells which script the player reads. */
    if (strcmp(_("投壶"), "投壺") == 0)
        write_strokes(second, traditional_belly, COUNT(traditional_belly), ink);
    else
        write_strokes(second, simplified_belly, COUNT(simplified_belly), ink);
}
