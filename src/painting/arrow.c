#include "painting/arrow.h"

#include <math.h>

#include "scenery/attire.h"

#define DARK_SHAFT 0x1c1410
#define PALE_SHAFT 0xfff6e0
#define SPENT_SHAFT 0x8a7a66
/* The scene behind the shaft is looked at in this many places. */
#define SHAFT_PLACES 7
/* These are measured back from the tip. */
#define HEAD_END 38
#define VANE_MIDDLE 172
#define FRONT_VANE_MIDDLE 128
#define VANE_HALF 28
/* The vanes reach this far to each side. */
#define VANE_SPREAD 13
/* In a small window the vanes turn in steps of this angle. */
#define VANE_TURN (M_PI / 8)

struct arrow_colours {
    colour shaft, feathers, front;
};

/* Whether black shows better than ivory along most of the shaft. */
static bool
wants_dark_shaft(struct brush brush, struct pose pose)
{
    int votes = 0;

    for (int i = 0; i < SHAFT_PLACES; i++) {
        colour behind = brush_colour_at(
            brush,
            pose_point(
                pose, (i + 0.5) * (VANE_MIDDLE - VANE_HALF) / SHAFT_PLACES, 0));

        votes += colour_contrast(DARK_SHAFT, behind) >
                 colour_contrast(PALE_SHAFT, behind);
    }
    return 2 * votes > SHAFT_PLACES;
}

static struct arrow_colours
colours_of(struct brush brush, const struct shown_arrow *arrow,
           struct feathers inks)
{
    colour feathers = ink_colours[inks.main.ink].painted,
           front = ink_colours[inks.front.ink].painted;

    if (arrow->state == ARROW_OF_ANOTHER)
        return (struct arrow_colours){feathers, feathers, front};
    if (arrow->state == ARROW_SPENT)
        return (struct arrow_colours){SPENT_SHAFT,
                                      colour_mix(feathers, SPENT_SHAFT, 0.5),
                                      colour_mix(front, SPENT_SHAFT, 0.5)};
    if (wants_dark_shaft(brush, arrow->pose))
        return (struct arrow_colours){DARK_SHAFT, inks.main.deep,
                                      inks.front.deep};
    return (struct arrow_colours){PALE_SHAFT, feathers, front};
}

/* The brush is at the tip, and its x runs back along the shaft. Two swept vanes
 * leave a notch between them. They stand on the middle of a pixel, and take a
 * `turn` about it, so that they are alike however coarse the pixels are. */
static void
paint_vanes(struct brush brush, double middle, double turn, double spread,
            colour feathers)
{
    struct point place = brush_to_samples(&brush, (struct point){middle, 0});

    brush.origin =
        (struct point){(floor(place.x / PIXEL_ACROSS) + 0.5) * PIXEL_ACROSS,
                       (floor(place.y / PIXEL_DOWN) + 0.5) * PIXEL_DOWN};
    paint_polygon(brush_turned(brush, turn),
                  POINTS({-VANE_HALF - 8, 0}, {-8, spread},
                         {VANE_HALF + 4, spread}, {VANE_HALF - 18, 0},
                         {VANE_HALF + 4, -spread}, {-8, -spread}),
                  FLAT(feathers));
}

/* An arrow is painted in whole pixels, so it never breaks up as it moves. */
void
arrow_paint(const struct easel *easel, const struct shown_arrow *arrow)
{
    struct pose pose = arrow->pose;
    struct brush brush = brush_as(easel->brush, ROLE_ARROW);
    struct feathers feathers =
        attire_feathers(&easel->tableau->attire, arrow->seat);
    struct arrow_colours colours = colours_of(brush, arrow, feathers);
    struct point pixel = brush_pixel(brush);
    double vane_heading = easel->has_detail
                              ? pose.heading
                              : round(pose.heading / VANE_TURN) * VANE_TURN;
    double thickness =
        fabs(pixel.x * sin(vane_heading)) + fabs(pixel.y * cos(vane_heading));
    double spread = fmax(VANE_SPREAD, 1.1 * thickness);

    brush.behind_pot = arrow->state == ARROW_INSIDE;
    brush = brush_turned(brush_at(brush, pose.tip.x, pose.tip.y),
                         pose.heading + M_PI);
    brush = brush_in_pixels(brush);
    paint_pixel_line(brush, (struct point){0, 0},
                     (struct point){VANE_MIDDLE - VANE_HALF, 0}, colours.shaft);
    if (easel->has_detail)
        paint_polygon(
            brush,
            POINTS({0, 0}, {HEAD_END, 11}, {HEAD_END - 8, 0}, {HEAD_END, -11}),
            FLAT(colours.shaft));
    if (feathers.has_front)
        paint_vanes(brush, FRONT_VANE_MIDDLE, vane_heading - pose.heading,
                    spread, colours.front);
    paint_pixel_line(brush, (struct point){VANE_MIDDLE - VANE_HALF, 0},
                     (struct point){VANE_MIDDLE + 10, 0}, colours.feathers);
    paint_vanes(brush, VANE_MIDDLE, vane_heading - pose.heading, spread,
                colours.feathers);
}
