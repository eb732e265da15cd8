#include "painting/town/furniture.h"

#include "painting/noise.h"
#include "painting/town/interior.h"

#define ROSEWOOD 0x74442c
#define LACQUER 0x1c1418
#define CELADON 0x6cac98
#define INDIGO 0x2c4c74
#define PAPER 0xfaf2dc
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
    bool is_lit = easel->light.has_lamps;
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

void
bookcase_paint(const struct easel *easel, struct brush brush)
{
    static const colour covers[] = {INDIGO, CELADON, 0xa85838, INDIGO};
    const struct fill *wood = FLAT(indoor_colour(easel, ROSEWOOD));
    struct rng rng = {easel->tableau->view.seed};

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
