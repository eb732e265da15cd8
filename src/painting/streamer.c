#include "painting/streamer.h"

#include "scenery/wind.h"

/* The pole is faint and thin, since it stops no arrow. */
static void
paint_pole(const struct easel *easel, struct point top, double foot)
{
    colour wood = easel->light.is_dark ? 0xb09868 : 0x4a3420;
    double width = brush_pixel(easel->brush).x / 2;
    struct brush brush = easel->brush;

    brush.behind_pot = foot > 0; /* it may stand in water */
    paint_box(brush, top.x, foot, top.x + width, top.y + 24,
              FLAT(see_through(wood, 0.6)));
}

void
streamer_paint(const struct easel *easel)
{
    struct streamer streamer;
    struct point silk[2 * STREAMER_JOINTS];

    if (!wind_streamer(&easel->tableau->field, &streamer))
        return;

    struct point top = streamer.spine[0];
    /* Only at the side of a cell can a block show so thin a pole. */
    double cell = 2 * brush_pixel(easel->brush).x;
    double nudge =
        easel->left + cell * (int)((top.x - easel->left) / cell + 0.5) - top.x;
    colour c = easel->light.is_dark ? 0xffaf87 : 0xaf1c1c;
    struct brush brush = brush_in_pixels(
        brush_as(brush_at(easel->brush, nudge, 0), ROLE_COLOURED));

    paint_pole(easel, (struct point){top.x + nudge, top.y}, streamer.foot);
    for (int i = 0; i < STREAMER_JOINTS; i++) {
        silk[i] = streamer.spine[i];
        silk[COUNT(silk) - 1 - i] = (struct point){
            silk[i].x,
            silk[i].y - STREAMER_WIDTH * (1 - (double)i / STREAMER_JOINTS)};
        if (i > 0)
            paint_pixel_line(brush, silk[i - 1], silk[i], c);
    }
    paint_polygon(brush, silk, COUNT(silk), FLAT(c));
}
