#include "scenery/wind.h"

#include <math.h>
#include <stdlib.h>

#include "rules/layout.h"
#include "scenery/gaps.h"

#define BREEZE 8
#define GALE 90.0
/* The pole stands between the thrower and the nearest place for a body. */
#define POLE_X 285
#define POLE_TOP 535
/* Over a higher ledge there is no room for the pole, so it stands out in front,
 * and ends below the thrower's hand. */
#define HIGHEST_LEDGE_FOR_POLE 160
#define LOW_POLE_X 410
#define LOW_POLE_TOP 120

/*
 * The streamer lifts as the wind grows. Its ripple follows the wind and not
 * the clock, so a steady wind costs no bytes.
 */
static void
trace_streamer(struct point spine[STREAMER_JOINTS], struct point top, int wind)
{
    double force = sqrt(fmin(abs(wind) / GALE, 1));
    double link = (130 + 110 * force) / (STREAMER_JOINTS - 1);

    spine[0] = top;
    for (int i = 1; i < STREAMER_JOINTS; i++) {
        double along = (double)i / STREAMER_JOINTS;
        double lift = M_PI_2 * fmin(force * (2.6 - 1.5 * along), 1) +
                      0.7 * force * along * sin(9 * along - 6 * force);

        spine[i] = (struct point){spine[i - 1].x +
                                      (wind < 0 ? -link : link) * sin(lift),
                                  spine[i - 1].y - link * cos(lift)};
    }
}

static struct point
pole_top(const struct field *field)
{
    int footing = field_footing(field);

    if (footing > HIGHEST_LEDGE_FOR_POLE)
        return (struct point){LOW_POLE_X, footing + LOW_POLE_TOP};
    return (struct point){footing > 0 ? LEDGE_BRINK - 10 : POLE_X,
                          footing + POLE_TOP};
}

bool
wind_streamer(const struct field *field, struct streamer *streamer)
{
    int ceiling = field_ceiling(field);
    struct point top = pole_top(field);

    if (field->wind == 0 && field->gust.reach == 0)
        return false;
    streamer->wind = field_wind_at(field, field->step) / WIND_STEP;
    streamer->foot = gap_ground_height(field, top);
    top.y = (ceiling > 0 ? fmin(ceiling - 30, top.y) : top.y) - 10;
    trace_streamer(streamer->spine, top, streamer->wind);
    return true;
}

/* How strong a wind looks, from 0. Past a breeze it grows slowly. */
static int
seen_strength(int wind)
{
    double points = (double)abs(wind) / WIND_STEP;

    return (int)(points <= BREEZE ? points : BREEZE + log(points / BREEZE));
}

void
wind_add_petals(struct activity *activity, const struct field *field,
                int64_t ticks)
{
    static const struct point starts[] = {{330, 700},  {1120, 620}, {620, 770},
                                          {1290, 470}, {130, 580},  {900, 690}};
    /* Petals show the mean wind, so there are none if gusts reverse it. */
    int wind = abs(field->wind) > field->gust.reach ? field->wind : 0;
    int strength = seen_strength(wind),
        count = strength > 0 ? LESSER(2 + strength / 2, COUNT(starts)) : 0;
    double ahead = wind > 0 ? 1 : -1;

    for (int i = 0; i < count; i++) {
        double travelled = (double)ticks * (6 + 3 * strength) * (1 + 0.1 * i);
        double x = fmod(starts[i].x + ahead * travelled, WORLD_WIDTH);
        struct point at = {x < 0 ? x + WORLD_WIDTH : x,
                           starts[i].y + 16 * sin(travelled / 130)};

        /* A streak shows the wind's direction in a still picture too. */
        activity_add_effect(activity,
                            (struct effect){at, ahead * (20 + 4 * strength),
                                            .kind = EFFECT_PETAL,
                                            .ink = INK_BLOSSOM});
    }
}
