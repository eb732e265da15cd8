#include "painting/land/ground.h"

#include <math.h>

#include "painting/noise.h"

#define FLAGSTONE 150
/* The paving's joints would meet at this height. */
#define VANISHING_HEIGHT 330

colour
ground_colour(const struct easel *easel, colour by_day)
{
    return colour_mix(
        light_on(&easel->light, easel->light.has_snow ? 0xe4e8f4 : by_day),
        easel->light.ranges[RANGES - 1], 0.12);
}

static double
in_perspective(double x, double y)
{
    return WORLD_WIDTH / 2.0 +
           (x - WORLD_WIDTH / 2.0) * (1 - y / VANISHING_HEIGHT);
}

static void
paint_course(const struct easel *easel, int course, double top, double bottom)
{
    double joint = easel->has_detail ? 3 : 0;

    for (int i = (int)floor(easel->left / FLAGSTONE) - 3;
         (i - 3) * FLAGSTONE < easel->right; i++) {
        struct rng rng = rng_of_part((uint32_t)course, i);
        double left = (i + course % 2 / 2.0) * FLAGSTONE,
               right = left + FLAGSTONE - 2 * joint;

        paint_polygon(easel->brush,
                      POINTS({in_perspective(left, top), top - joint},
                             {in_perspective(right, top), top - joint},
                             {in_perspective(right, bottom), bottom},
                             {in_perspective(left, bottom), bottom}),
                      FLAT(see_through(easel->light.mist,
                                       rng_real(&rng, 0.02, 0.13) *
                                           (easel->has_detail ? 1.6 : 1.2))));
    }
}

void
ground_paint_paving(const struct easel *easel, double far_edge, colour by_day)
{
    colour stone = ground_colour(easel, by_day), shadow = easel->light.shadow;
    double top = far_edge;

    paint_box(easel->brush, easel->left, easel->bottom, easel->right, far_edge,
              DOWNWARDS(far_edge, -90, stone, colour_mix(stone, shadow, 0.25),
                        colour_mix(stone, shadow, 0.7)));
    for (int course = 0; top > easel->bottom && !easel->light.has_snow;
         course++) {
        double bottom = top - (course < 3 ? 20 : 40);

        paint_course(easel, course, top, bottom);
        top = bottom;
    }
}

void
ground_paint_terrace(const struct easel *easel, colour by_day)
{
    colour shadow = easel->light.shadow;

    paint_box(easel->brush, -FAR, 0, FAR, TERRACE_EDGE,
              FLAT(ground_colour(easel, by_day)));
    paint_box(
        easel->brush, -FAR, -FAR, FAR, 0,
        DOWNWARDS(0, -80,
                  colour_mix(light_on(&easel->light, by_day), shadow, 0.65),
                  shadow));
}

void
ground_paint_boulder(const struct easel *easel, struct point foot,
                     double height)
{
    struct brush brush = brush_scaled(brush_at(easel->brush, foot.x, foot.y),
                                      height / 100, height / 100);
    colour stone = light_on(&easel->light, 0x687478),
           dark = colour_mix(stone, easel->light.shadow, 0.7);

    paint_curve(brush,
                POINTS({-104, 0}, {-104, 0}, {-84, 52}, {-40, 72}, {-10, 100},
                       {52, 88}, {84, 44}, {104, 0}, {104, 0}),
                ALONG(-30, 100, 10, 0, stone, dark));
    paint_curve(brush,
                POINTS({-84, 52}, {-40, 74}, {-10, 102}, {52, 90}, {66, 66},
                       {10, 68}, {-34, 48}),
                FLAT(ground_colour(easel, 0x6c9060)));
}
