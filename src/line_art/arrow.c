#include "line_art/arrow.h"

#include <math.h>

#include "paint/stroke.h"
#include "scenery/attire.h"

#define FEATHER_WIDTH 14
#define FEATHER_LENGTH 42

static void
draw_in_ascii(struct canvas *canvas, struct pose pose, enum ink shaft,
              struct feathers feathers)
{
    double x = cos(pose.heading), y = sin(pose.heading);
    double cell_width = DOTS_ACROSS / canvas->viewport.scale;
    /* One character to each column, or to each row if it is steep. */
    double stride = cell_width / fmax(fabs(x), fabs(y) / 2);
    const char *heads = fabs(x) * 1.4 > fabs(y) ? "<>" : "v^";
    bool forwards = (*heads == '<' ? x : y) > 0;
    uint32_t body = fabs(y) < 0.5   ? '='
                    : fabs(x) < 0.3 ? '|'
                    : x * y > 0     ? '/'
                                    : '\\';

    for (int i = 1; i * stride < ARROW_LENGTH; i++) {
        double vane = fmax(stride + 1, FEATHER_LENGTH);
        bool is_main = i * stride > ARROW_LENGTH - vane;
        bool fletched = is_main || (feathers.has_front &&
                                    i * stride > ARROW_LENGTH - 2 * vane);

        stroke_glyph(canvas, pose_point(pose, i * stride, 0),
                     fletched ? (uint32_t)feathers.glyph : body,
                     is_main    ? feathers.main.ink
                     : fletched ? feathers.front.ink
                                : shaft);
    }
    stroke_glyph(canvas, pose.tip, (uint32_t)heads[forwards], shaft);
}

static void
draw_in_dots(struct canvas *canvas, struct pose pose, enum ink shaft,
             struct feathers feathers)
{
    double dot = 1 / canvas->viewport.scale;

    stroke_line(canvas, pose.tip, pose_point(pose, ARROW_LENGTH, 0), shaft);
    if (canvas->viewport.scale > ROOMY_SCALE)
        stroke_line(canvas, pose_point(pose, 10, dot * 0.7),
                    pose_point(pose, ARROW_LENGTH, dot * 0.7), shaft);
    /* The head and the feathers are filled in, a line to each dot of width. */
    for (int line = 1; line == 1 || line * dot < FEATHER_WIDTH; line++) {
        for (int side = -1; side <= 1; side += 2) {
            double aside = side * line * fmin(dot, FEATHER_WIDTH) * 0.85;
            double swept = ARROW_LENGTH + fabs(aside);

            stroke_line(canvas, pose.tip, pose_point(pose, 30, aside), shaft);
            if (feathers.has_front)
                stroke_line(
                    canvas,
                    pose_point(pose, swept - 50 - FEATHER_LENGTH, aside),
                    pose_point(pose, swept - 60, aside), feathers.front.ink);
            stroke_line(canvas, pose_point(pose, swept - 50, aside),
                        pose_point(pose, swept - 8, aside), feathers.main.ink);
        }
    }
}

void
arrow_stroke(struct canvas *canvas, const struct shown_arrow *arrow,
             const struct attire *attire)
{
    struct feathers feathers = attire_feathers(attire, arrow->seat);
    enum ink shaft = arrow->state == ARROW_SPENT ? INK_SPENT_SHAFT
                     : arrow->state == ARROW_OF_ANOTHER
                         ? player_feather(arrow->seat)
                         : INK_SHAFT;

    if (arrow->state == ARROW_SPENT && feathers.main.ink == INK_FEATHER)
        feathers.main.ink = INK_SPENT_FEATHER;
    if (canvas->display.unicode)
        draw_in_dots(canvas, arrow->pose, shaft, feathers);
    else
        draw_in_ascii(canvas, arrow->pose, shaft, feathers);
}
