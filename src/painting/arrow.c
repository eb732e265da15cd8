#include "painting/arrow.h"

#include <math.h>

#include "scenery/players.h"

#define DARK_SHAFT 0x1c1410
#define PALE_SHAFT 0xfff6e0
#define SPENT_SHAFT 0x8a7a66
/* These are measured back from the tip. */
#define HEAD_END 38
#define FEATHERS_START 142

struct arrow_colours {
    colour shaft, feathers;
};

/* The shaft is black or ivory, whichever shows better where the arrow is. */
static struct arrow_colours
colours_of(struct brush brush, const struct shown_arrow *arrow)
{
    colour behind_shaft =
        brush_colour_at(brush, pose_point(arrow->pose, ARROW_LENGTH / 2.0, 0));

    colour feathers = ink_colours[player_feather(arrow->seat)].painted;
    bool is_dark = colour_contrast(DARK_SHAFT, behind_shaft) >
                   colour_contrast(PALE_SHAFT, behind_shaft);

    if (arrow->state == ARROW_OF_ANOTHER)
        return (struct arrow_colours){feathers, feathers};
    if (arrow->state == ARROW_SPENT)
        return (struct arrow_colours){SPENT_SHAFT,
                                      colour_mix(feathers, SPENT_SHAFT, 0.5)};
    return (struct arrow_colours){is_dark ? DARK_SHAFT : PALE_SHAFT, feathers};
}

/* The brush is at the tip, and its x runs back along the shaft. */
static void
paint_vanes(struct brush brush, double spread, colour feathers)
{
    paint_polygon(brush,
                  POINTS({FEATHERS_START, 0}, {168, spread},
                         {ARROW_LENGTH + 8, spread}, {ARROW_LENGTH - 6, 0},
                         {ARROW_LENGTH + 8, -spread}, {168, -spread}),
                  FLAT(feathers));
}

/* An arrow is painted in whole pixels, so it never breaks up as it moves. */
void
arrow_paint(const struct easel *easel, const struct shown_arrow *arrow)
{
    struct pose pose = arrow->pose;
    struct brush brush = brush_as(easel->brush, ROLE_ARROW);
    struct arrow_colours colours = colours_of(brush, arrow);
    double spread = arrow->state == ARROW_LIVE ? 15 : 11;

    brush.behind_pot = arrow->state == ARROW_IN_POT;
    brush = brush_turned(brush_at(brush, pose.tip.x, pose.tip.y),
                         pose.heading + M_PI);
    brush = brush_in_pixels(brush);
    paint_pixel_line(brush, (struct point){0, 0},
                     (struct point){FEATHERS_START + 10, 0}, colours.shaft);
    if (easel->has_detail)
        paint_polygon(
            brush,
            POINTS({0, 0}, {HEAD_END, 11}, {HEAD_END - 8, 0}, {HEAD_END, -11}),
            FLAT(colours.shaft));
    paint_pixel_line(brush, (struct point){FEATHERS_START + 10, 0},
                     (struct point){ARROW_LENGTH, 0}, colours.feathers);
    paint_vanes(brush, spread, colours.feathers);
}
