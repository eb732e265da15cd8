#include "scenery/wind.h"

#include <math.h>
#include <stdlib.h>

#include "paint/stroke.h"
#include "rules/layout.h"
#include "scenery/rigging.h"

#define BREEZE 8
#define GALE 90.0
/* The pole stands between the thrower and the nearest place for a body. */
#define POLE_X 285
#define POLE_TOP 535
#define HOIST 36
#define JOINTS 12

double
wind_seen_strength(int wind)
{
    double points = (double)abs(wind) / WIND_STEP;

    return points <= BREEZE ? points : BREEZE + log(points / BREEZE);
}

/*
 * The streamer lifts as the wind grows. Its ripple follows the wind and not
 * the clock, so a steady wind costs no bytes.
 */
static void
trace_streamer(struct point spine[JOINTS], double top, int points)
{
    double force = sqrt(fmin(abs(points) / GALE, 1));
    double link = (130 + 110 * force) / (JOINTS - 1);

    spine[0] = (struct point){POLE_X, top};
    for (int i = 1; i < JOINTS; i++) {
        double along = (double)i / JOINTS;
        double lift = M_PI_2 * fmin(force * (2.6 - 1.5 * along), 1) +
                      0.7 * force * along * sin(9 * along - 6 * force);

        spine[i] = (struct point){spine[i - 1].x +
                                      (points < 0 ? -link : link) * sin(lift),
                                  spine[i - 1].y - link * cos(lift)};
    }
}

static void
draw_silk_in_dots(struct canvas *canvas, const struct point spine[JOINTS])
{
    int strands = (int)fmax(HOIST * canvas->viewport.scale_up, 2);

    for (int strand = 0; strand < strands; strand++) {
        struct point points[JOINTS];

        for (int i = 0; i < JOINTS; i++)
            points[i] = (struct point){
                spine[i].x, spine[i].y - HOIST * (1 - (double)i / JOINTS) *
                                             strand / (strands - 1)};
        stroke_path(canvas, points, JOINTS, INK_BLOSSOM);
    }
}

static void
draw_silk_in_ascii(struct canvas *canvas, const struct point spine[JOINTS],
                   int points)
{
    for (int i = 1; i < JOINTS; i++)
        stroke_glyph(canvas, spine[i], points == 0 ? '!' : '~', INK_BLOSSOM);
    if (points != 0)
        stroke_glyph(canvas, spine[JOINTS - 1], points < 0 ? '<' : '>',
                     INK_BLOSSOM);
}

void
wind_draw_streamer(struct canvas *canvas, const struct field *field)
{
    int points = field_wind_at(field, field->step) / WIND_STEP;
    int ceiling = field_ceiling(field);
    double top = ceiling > 0 ? fmin(ceiling - 30, POLE_TOP) : POLE_TOP;
    struct point spine[JOINTS];

    trace_streamer(spine, top - 10, points);
    rigging_thread(canvas, (struct point){POLE_X, 1},
                   (struct point){POLE_X, top + 10}, INK_CORD);
    if (canvas->display.unicode)
        draw_silk_in_dots(canvas, spine);
    else
        draw_silk_in_ascii(canvas, spine, points);
}
