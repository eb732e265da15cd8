#include "painting/effects.h"

void
effect_paint(const struct easel *easel, const struct effect *effect)
{
    paint_pixel_line(easel->brush, effect->at, effect->at,
                     ink_colours[effect->ink].painted);
}

void
wind_paint(const struct easel *easel)
{
    (void)easel;
}
