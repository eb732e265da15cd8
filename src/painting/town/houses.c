#include "painting/town/houses.h"

#include <math.h>

#include "painting/noise.h"
#include "painting/town/buildings.h"

#define SLATE 0x4c586c
#define WHITEWASH 0xf4ecdc
#define TIMBER 0x703824
#define GRANITE 0xa8a498
#define LAMPLIGHT 0xffd787
#define EMBER 0xff9c48
#define BRIDGE_STEPS 26
#define ARCH_STEPS 12

struct house {
    const struct easel *easel;
    struct brush brush;
    double haze;
    struct rng rng;
};

static void
paint_window(struct house *house, double x, double y)
{
    const struct easel *easel = house->easel;
    struct brush brush = brush_at(house->brush, x, y);
    colour timber = building_tone(easel, TIMBER, house->haze);
    bool is_lit = rng_between(&house->rng, 0, 5) > 0 && easel->light.has_lamps;

    if (is_lit) {
        paint_glow(brush, 0, 20, 52, 50, EMBER, 0.45 * (1 - house->haze));
        paint_box(brush_in_pixels(brush_as(brush, ROLE_COLOURED)), -16, 0, 16,
                  40,
                  DOWNWARDS(40, 0, see_through(EMBER, 1 - 0.7 * house->haze),
                            see_through(LAMPLIGHT, 1 - 0.7 * house->haze)));
    } else {
        paint_box(brush_in_pixels(brush), -16, 0, 16, 40,
                  FLAT(building_tone(easel, 0x80685c, house->haze)));
    }
    if (brush_pixel(brush).x < FINE_PIXEL) {
        paint_box(brush, -7, 0, -5, 40, FLAT(timber));
        paint_box(brush, 5, 0, 7, 40, FLAT(timber));
        paint_box(brush, -16, 26, 16, 28, FLAT(timber));
    }
}

static void
paint_storey(struct house *house, double foot, colour wall, double roof_height)
{
    const struct easel *easel = house->easel;
    struct building_colours colours =
        building_colours_of(easel, SLATE, house->haze);
    colour lit = building_tone(easel, wall, house->haze);

    paint_box(house->brush, -88, foot, 88, foot + 90,
              DOWNWARDS(foot + 90, foot, colour_mix(lit, colours.eaves, 0.25),
                        lit, lit));
    for (int i = -1; i <= 1; i++)
        paint_window(house, 54 * i, foot + 22);
    roof_paint(house->brush, 0, foot + 78, 250, roof_height, &colours);
}

/* A shop has an awning over its counter, and a banner at its corner. */
static void
paint_shop_front(struct house *house)
{
    static const colour cloths[] = {0xc85038, 0x38709c, 0xd8a040, 0x409078};
    colour cloth = building_tone(
        house->easel, cloths[rng_between(&house->rng, 0, COUNT(cloths) - 1)],
        house->haze);

    paint_polygon(house->brush,
                  POINTS({-80, 90}, {20, 90}, {30, 68}, {-92, 68}),
                  FLAT(cloth));
    paint_box(house->brush, 84, 40, 98, 96,
              FLAT(building_tone(house->easel, cloths[0], house->haze)));
}

void
house_paint(const struct easel *easel, struct brush brush, double haze,
            uint32_t seed)
{
    struct house house = {easel, brush, haze, {seed}};
    bool is_tall = seed % 3 > 0;

    paint_box(brush, -104, 0, 104, 16,
              FLAT(building_tone(easel, 0x68645c, haze)));
    if (is_tall)
        paint_storey(&house, 108,
                     seed % 2 && !easel->in_ink ? 0xa85834 : WHITEWASH, 62);
    paint_storey(&house, 16, WHITEWASH, is_tall ? 30 : 66);
    if (easel->has_detail && !easel->light.has_lamps && haze < 0.6)
        paint_shop_front(&house);
}

static double
deck_height(double x)
{
    return 22 + 78 * exp(-x * x / (170.0 * 170));
}

static void
paint_passers_by(const struct easel *easel, struct brush brush, double haze)
{
    static const colour robes[] = {0xc04830, 0x305888, 0x388068, 0x403040};
    struct rng rng = {easel->tableau->view.seed};

    for (int i = 0; i < 7; i++) {
        double x = 56 * (i - 3) + rng_real(&rng, -20, 20);
        struct brush figure = brush_at(brush, x, deck_height(x));

        paint_polygon(
            figure, POINTS({-8, -4}, {-4, 22}, {4, 22}, {8, -4}),
            FLAT(building_tone(easel, robes[i % COUNT(robes)], haze)));
        paint_oval(figure, 0, 26, 4, 5,
                   FLAT(building_tone(easel, 0x282028, haze)));
    }
}

void
bridge_paint(const struct easel *easel, struct brush brush, double haze)
{
    static const struct point arches[] = {{132, 34}, {0, 66}, {-132, 34}};
    struct point outline[BRIDGE_STEPS + 3 + (ARCH_STEPS + 1) * COUNT(arches)];
    int count = 0;

    outline[count++] = (struct point){-260, 0};
    for (int i = 0; i <= BRIDGE_STEPS; i++) {
        double x = 520.0 * i / BRIDGE_STEPS - 260;

        outline[count++] = (struct point){x, deck_height(x)};
    }
    outline[count++] = (struct point){260, 0};
    for (int i = 0; i < COUNT(arches); i++)
        for (int step = 0; step <= ARCH_STEPS; step++)
            outline[count++] =
                point_towards((struct point){arches[i].x, 0},
                              M_PI * step / ARCH_STEPS, arches[i].y);
    if (easel->has_detail)
        paint_passers_by(easel, brush, haze);
    paint_polygon(brush, outline, count,
                  DOWNWARDS(100, 0, building_tone(easel, GRANITE, haze),
                            building_tone(easel, 0x585c60, haze)));
    paint_stroke(brush, outline + 1, BRIDGE_STEPS + 1, 8, 8,
                 FLAT(building_tone(easel, WHITEWASH, haze)));
}

void
gate_tower_paint(const struct easel *easel, struct brush brush, double haze)
{
    struct building_colours colours = building_colours_of(easel, SLATE, haze);

    paint_polygon(brush, POINTS({-150, 0}, {-132, 130}, {132, 130}, {150, 0}),
                  DOWNWARDS(130, 20, building_tone(easel, GRANITE, haze),
                            easel->light.mist));
    palace_paint(brush, 0, 124, 280, &colours);
}
