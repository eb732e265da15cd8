#include "painting/town/interior.h"

#include <math.h>

#include "painting/noise.h"

#define SMOKE_BENDS 9
/* A reflection is this many times shorter than the thing, so that more fits. */
#define FORESHORTENING 1.8

struct lamp {
    struct point centre, radius;
    double strength;
};

struct polish {
    const struct easel *easel;
    double edge, shine;
};

colour
indoor_colour(const struct easel *easel, colour at_noon)
{
    static const colour tints[HOURS] = {0xf8e8e8, 0xfffcf4, 0xf0ccc4, 0x484050};
    colour tint = tints[easel->stage->view.hour];

    if (easel->in_ink && !easel->light.is_dark)
        return at_noon;
    return colour_from(red_of(at_noon) * red_of(tint) / 255,
                       green_of(at_noon) * green_of(tint) / 255,
                       blue_of(at_noon) * blue_of(tint) / 255);
}

struct easel
easel_outside(const struct easel *easel, struct point origin, double scale,
              double left, double right, double top)
{
    struct easel outside = *easel;

    outside.brush =
        brush_scaled(brush_at(easel->brush, origin.x, origin.y), scale, scale);
    outside.left = (left - origin.x) / scale;
    outside.right = (right - origin.x) / scale;
    outside.bottom = 0;
    outside.top = (top - origin.y) / scale;
    return outside;
}

static int
brightened(int level, double gain)
{
    return (int)fmin(level + (level + 14) * gain * (255 - level) / 255, 255);
}

static colour
shade_lamplight(const void *context, struct point at, colour under)
{
    const struct lamp *lamp = context;
    double x = (at.x - lamp->centre.x) / lamp->radius.x,
           y = (at.y - lamp->centre.y) / lamp->radius.y;
    double nearness = fmax(1 - sqrt(x * x + y * y), 0);
    /* Whatever is blue with moonlight is outside, beyond the lamp's reach. */
    double indoors = CLAMP((red_of(under) - blue_of(under) + 26) / 14.0, 0, 1);
    double gain = lamp->strength * nearness * nearness * indoors;

    if (gain == 0)
        return see_through(under, 0);
    return colour_from(brightened(red_of(under), gain),
                       brightened(green_of(under), 0.55 * gain),
                       brightened(blue_of(under), 0.04 * gain));
}

void
lamplight_paint(const struct easel *easel, struct point centre, double radius_x,
                double radius_y, double strength)
{
    struct lamp lamp = {centre, {radius_x, radius_y}, strength};

    paint_oval(easel->brush, centre.x, centre.y, radius_x, radius_y,
               SHADED(shade_lamplight, &lamp));
}

void
smoke_paint(const struct easel *easel, struct brush brush, double height)
{
    colour smoke = easel->light.is_dark ? 0xb0a8b8 : 0xffffff;
    struct point bends[SMOKE_BENDS];

    for (int i = 0; i < SMOKE_BENDS; i++) {
        double up = (double)i / (SMOKE_BENDS - 1);
        double sway = sin(10 * up) + noise_at(easel->stage->view.seed, 4 * up);

        bends[i] =
            (struct point){height * up * (0.11 * sway - 0.2 * up), height * up};
    }
    paint_stroke(brush, bends, SMOKE_BENDS, 4, height / 11,
                 DOWNWARDS(height, 0, see_through(smoke, 0),
                           see_through(smoke, 0.4), see_through(smoke, 0.7)));
}

static colour
shade_polish(const void *context, struct point at, colour under)
{
    const struct polish *polish = context;
    double below = polish->edge - at.y;
    colour image = brush_colour_at(
        polish->easel->brush,
        (struct point){at.x, polish->edge + 24 + below * FORESHORTENING});

    return colour_mix(under, image,
                      polish->shine * (1 - below / (polish->edge + 60)));
}

void
floor_polish(const struct easel *easel, double edge, double shine)
{
    struct polish polish = {easel, edge, shine};

    paint_box(easel->brush, easel->left, -60, easel->right, edge,
              SHADED(shade_polish, &polish));
}
