#include "painting/town/interior.h"

#include <math.h>

struct lamp {
    struct point centre, radius;
    double strength;
};

colour
indoor_colour(const struct easel *easel, colour at_noon)
{
    static const colour tints[HOURS] = {0xf8e8e8, 0xfffcf4, 0xf0ccc4, 0x484050};

    if (easel->in_ink)
        return light_tinted(at_noon,
                            easel->light.is_dark ? 0x686868 : 0xffffff);
    return light_tinted(at_noon, tints[easel->tableau->view.hour]);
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

    /* Greys cannot tell the room from the night outside. */
    if (!easel->in_ink)
        paint_oval(easel->brush, centre.x, centre.y, radius_x, radius_y,
                   SHADED(shade_lamplight, &lamp));
}
