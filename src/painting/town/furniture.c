#include "painting/town/furniture.h"

#include "painting/noise.h"
#include "painting/town/interior.h"

#define ROSEWOOD 0x4a2218
#define LACQUER 0x1c1418
#define CELADON 0x6cac98
#define INDIGO 0x2c4c74
#define PAPER 0xfaf2dc
#define INK 0x2c3438
#define BRONZE 0x24484a
#define GILT 0xd8a848
#define FLAME 0xffd787
#define EMBER 0xffaf5f

static void
paint_qin(const struct easel *easel, struct brush brush)
{
    paint_polygon(brush,
                  POINTS({-80, 8}, {-80, 22}, {-30, 26}, {50, 32}, {80, 30},
                         {80, 8}, {64, 8}, {62, 0}, {52, 0}, {50, 8}, {-48, 8},
                         {-50, 0}, {-60, 0}, {-62, 8}),
                  FLAT(indoor_colour(easel, LACQUER)));
    paint_stroke(brush, POINTS({-72, 8}, {-84, -12}, {-84, -56}), 4, 11,
                 FLAT(indoor_colour(easel, 0xc83c28)));
    for (int i = 0; easel->has_detail && i < 7; i++)
        paint_box(brush, -56 + 19 * i, 16, -52 + 19 * i, 20,
                  FLAT(indoor_colour(easel, GILT)));
}

static void
paint_brush_pot(const struct easel *easel, struct brush brush)
{
    for (int i = -1; i <= 1; i += easel->has_detail ? 1 : 2) {
        paint_stroke(brush, POINTS({5 * i, 30}, {12 * i, 66}), 4, 4,
                     FLAT(indoor_colour(easel, ROSEWOOD)));
        paint_leaf(brush, (struct point){11 * i, 60},
                   (struct point){17 * i, 90 - 6 * i}, 9,
                   FLAT(indoor_colour(easel, LACQUER)));
    }
    paint_box(brush, -15, 0, 15, 40, FLAT(indoor_colour(easel, INDIGO)));
}

static void
paint_teapot(const struct easel *easel, struct brush brush)
{
    const struct fill *clay = FLAT(indoor_colour(easel, 0x8c4028));

    paint_oval(brush, 0, 15, 21, 16, clay);
    paint_oval(brush, 0, 33, 6, 5, clay);
    paint_stroke(brush, POINTS({-16, 10}, {-28, 18}, {-34, 30}), 8, 4, clay);
    paint_stroke(brush, POINTS({16, 25}, {31, 24}, {28, 10}, {16, 7}), 4, 4,
                 clay);
    if (easel->has_detail)
        smoke_paint(easel, brush_at(brush, -34, 32), 130);
}

void
desk_paint(const struct easel *easel, struct brush brush)
{
    const struct fill *wood = FLAT(indoor_colour(easel, ROSEWOOD));

    paint_glow(brush, 0, 0, 200, 24, easel->light.shadow, 0.5);
    for (int side = -1; side <= 1; side += 2)
        paint_polygon(brush_scaled(brush, side, 1),
                      POINTS({0, 120}, {138, 120}, {154, 134}, {152, 104},
                             {136, 100}, {120, 76}, {126, 0}, {106, 0},
                             {102, 74}, {80, 96}, {0, 100}),
                      wood);
    paint_qin(easel, brush_at(brush, 0, 120));
    paint_teapot(easel, brush_at(brush, -110, 120));
    paint_brush_pot(easel, brush_at(brush, 110, 120));
}

void
lamp_paint(const struct easel *easel, struct brush brush)
{
    const struct fill *wood = FLAT(indoor_colour(easel, ROSEWOOD));
    bool is_lit = easel->stage->view.hour >= HOUR_DUSK;
    struct brush shade = brush_at(brush, 0, LAMP_HEIGHT);

    paint_box(brush, -5, 0, 5, LAMP_HEIGHT, wood);
    paint_polygon(brush, POINTS({-34, 0}, {0, 30}, {34, 0}), wood);
    paint_polygon(brush_as(shade, is_lit ? ROLE_COLOURED : ROLE_SCENERY),
                  POINTS({-30, -40}, {-30, 40}, {30, 40}, {30, -40}),
                  is_lit ? OUTWARDS(0, -8, 40, 60, 0xffffd7, FLAME, EMBER)
                         : ACROSS(-30, 30, indoor_colour(easel, PAPER),
                                  indoor_colour(easel, 0xe8c488)));
    paint_polygon(shade, POINTS({-42, 40}, {-20, 54}, {20, 54}, {42, 40}),
                  wood);
    paint_polygon(shade, POINTS({-36, -40}, {0, -60}, {36, -40}), wood);
}

static void
paint_ink_peak(struct brush brush, double x, double foot, double height,
               colour ink)
{
    paint_curve(
        brush_scaled(brush_at(brush, x, foot), 1, height),
        POINTS({-28, 0}, {-28, 0}, {-16, 0.55}, {-2, 1}, {10, 0.72}, {18, 0.5},
               {28, 0}, {28, 0}),
        DOWNWARDS(1, 0, ink, see_through(ink, 0.6), see_through(ink, 0)));
}

void
hanging_scroll_paint(const struct easel *easel, struct brush brush)
{
    colour ink = indoor_colour(easel, INK), paper = indoor_colour(easel, PAPER);
    struct brush picture =
        brush_scaled(brush, easel->stage->view.seed % 2 ? 1 : -1, 1);

    paint_box(brush, -60, 0, 60, 280, FLAT(indoor_colour(easel, 0x84a098)));
    paint_box(brush, -45, 40, 45, 240, FLAT(paper));
    paint_ink_peak(picture, 14, 110, 110, colour_mix(ink, paper, 0.4));
    paint_ink_peak(picture, -14, 70, 96, ink);
    paint_ink_peak(picture, 16, 44, 50, ink);
    paint_box(brush_as(picture, ROLE_COLOURED), -35, 205, -23, 222,
              FLAT(indoor_colour(easel, 0xd73020)));
    paint_box(brush, -70, -10, 70, 2, FLAT(indoor_colour(easel, ROSEWOOD)));
    paint_box(brush, -62, 278, 62, 286, FLAT(indoor_colour(easel, ROSEWOOD)));
}

void
bookcase_paint(const struct easel *easel, struct brush brush)
{
    static const colour covers[] = {INDIGO, CELADON, 0xa85838, INDIGO};
    const struct fill *wood = FLAT(indoor_colour(easel, ROSEWOOD));
    struct rng rng = {easel->stage->view.seed};

    paint_box(brush, -80, 0, 80, 360, FLAT(see_through(ROSEWOOD, 0.35)));
    for (int shelf = 0; shelf < 4; shelf++) {
        double y = 40 + 80 * shelf;

        for (int x = -64; x < 60; x += 68) {
            colour cover = covers[rng_between(&rng, 0, COUNT(covers) - 1)];
            double height = rng_real(&rng, 20, 52);

            paint_box(brush, x, y, x + 56, y + height,
                      FLAT(indoor_colour(easel, cover)));
            paint_box(brush, x + 8, y + height / 2, x + 56, y + height / 2 + 5,
                      FLAT(indoor_colour(easel, PAPER)));
        }
        paint_box(brush, -80, y - 10, 80, y, wood);
    }
    paint_box(brush, -86, 350, 86, 364, wood);
    paint_box(brush, -80, 0, -70, 360, wood);
    paint_box(brush, 70, 0, 80, 360, wood);
}

void
crane_paint(const struct easel *easel, struct brush brush)
{
    colour dark = indoor_colour(easel, BRONZE),
           gilt = indoor_colour(easel, GILT);
    const struct fill *bronze = FLAT(dark);

    paint_polygon(brush, POINTS({-48, 0}, {-34, 26}, {40, 26}, {54, 0}),
                  bronze);
    paint_stroke(brush, POINTS({-4, 20}, {-2, 80}, {-6, 140}), 6, 8, bronze);
    paint_stroke(brush, POINTS({18, 20}, {24, 80}, {12, 140}), 6, 8, bronze);
    paint_stroke(
        brush,
        POINTS({-22, 168}, {-40, 204}, {-20, 246}, {-12, 278}, {-28, 292}), 24,
        13, bronze);
    paint_leaf(brush, (struct point){-12, 290}, (struct point){-78, 294}, 19,
               bronze);
    paint_curve(brush,
                POINTS({-42, 176}, {-6, 196}, {46, 166}, {80, 104}, {80, 104},
                       {30, 126}, {-22, 138}),
                ALONG(-10, 200, 10, 140, colour_mix(dark, gilt, 0.6), dark));
    if (easel->stage->view.hour >= HOUR_DUSK)
        paint_leaf(brush_as(brush, ROLE_COLOURED),
                   (struct point){CRANE_FLAME.x, CRANE_FLAME.y - 20},
                   (struct point){CRANE_FLAME.x, CRANE_FLAME.y + 26}, 20,
                   FLAT(FLAME));
}
