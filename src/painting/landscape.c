#include "painting/landscape.h"

void
landscape_paint_sky(const struct easel *easel)
{
    const struct light *light = &easel->light;
    const colour *sky = light->sky;

    paint_box(easel->brush, -FAR, -FAR, FAR, FAR,
              DOWNWARDS(WORLD_HEIGHT, HORIZON, sky[0], sky[1], sky[2], sky[3],
                        sky[4]));
    paint_oval(brush_as(easel->brush, ROLE_COLOURED), 820, 520, 55, 55,
               FLAT(light->sun));
}

void
landscape_paint_ranges(const struct easel *easel)
{
    const struct light *light = &easel->light;

    for (int i = 0; i < RANGES; i++)
        paint_curve(easel->brush,
                    POINTS({700 + 170 * i, HORIZON}, {700 + 170 * i, HORIZON},
                           {900 + 170 * i, 400 + 40 * i},
                           {1100 + 170 * i, HORIZON},
                           {1100 + 170 * i, HORIZON}),
                    DOWNWARDS(450, HORIZON, light->ranges[i], light->mist));
}

void
landscape_paint(const struct easel *easel)
{
    const struct light *light = &easel->light;

    landscape_paint_sky(easel);
    landscape_paint_ranges(easel);
    paint_box(easel->brush, -FAR, -FAR, FAR, HORIZON,
              DOWNWARDS(HORIZON, 0, light->mist, light->water));
    paint_box(easel->brush, -FAR, -FAR, FAR, 0,
              FLAT(light_on(light, 0x5a4630)));
}
