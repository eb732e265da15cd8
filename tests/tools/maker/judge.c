#include "tools/maker/judge.h"

#include <stdlib.h>

#include "tools/windows.h"

/* Where things move, the search looks at this many moments of pressing. */
#define GLANCES 3

struct way {
    const struct field *field;
    enum call call;
    int angle, window;
};

/* A sound throw drops cleanly into the pot, and by the way that was called. */
static bool
is_sound(const struct field *pressed, enum call call, int angle,
         struct band band)
{
    struct flight flight =
        band_flight(pressed, &rules3.meter, angle, band.first + band.steps / 2);
    bool fine = call == CALL_FINE;

    return band.first >= FIRST_STEP && band.first + band.steps <= LAST_STEP &&
           flight.bounces == 0 &&
           flight.course.banks == (fine && pressed->fine_way == FINE_BANK) &&
           -2 * flight.velocity.y >= llabs(flight.velocity.x) &&
           goal_is_met(goal_of_call(pressed, CALL_FINE), &flight) == fine;
}

static struct band
sound_band(const struct field *pressed, enum call call, int angle)
{
    struct band band = windows_widest(pressed, &rules3.meter, angle, call,
                                      narrowest_window(call));

    return band.steps > 0 && is_sound(pressed, call, angle, band)
               ? band
               : (struct band){0};
}

/* Estimates a window quickly, as the median over GLANCES moments. */
static int
glance(const struct field *field, enum call call, int angle)
{
    int period = field_period(field), least = TOO_WIDE_STEPS, most = 0, sum = 0;

    if (period == 0)
        return sound_band(field, call, angle).steps;
    for (int i = 0; i < GLANCES && (i < 2 || sum > 0); i++) {
        struct field pressed = field_at(field, i * period / GLANCES);
        int window = sound_band(&pressed, call, angle).steps;

        least = LESSER(least, window);
        most = GREATER(most, window);
        sum += window;
    }
    return sum - least - most;
}

/* A pointer aims only to a degree or so, so nearby angles must work too. */
static bool
forgives_aim(const struct field *field, enum call call, int angle, int window)
{
    int least = GREATER(window - 2, narrowest_window(call) - 1);

    for (int side = -10; side <= 10; side += 20)
        if (windows_usual(field, &rules3.meter, angle + side, call, least,
                          GLANCES) == 0)
            return false;
    return true;
}

/* Of angles that are equally forgiving, the nearest to the sketch's wins. The
 * search gives up on finding a window wider than `most`. */
static struct way
easiest_way(const struct field *field, enum call call, int sketched, int most)
{
    struct way best = {field, call, sketched, 0};

    for (int i = 0; i < 2 * HIGHEST_ANGLE / ANGLE_EVERY; i++) {
        int angle = sketched + (i + 1) / 2 * (i % 2 ? 1 : -1) * ANGLE_EVERY;

        if (angle < LOWEST_ANGLE || angle > HIGHEST_ANGLE)
            continue;

        int window = glance(field, call, angle);

        if (window > best.window && forgives_aim(field, call, angle, window))
            best = (struct way){field, call, angle, window};
        if (best.window > most || best.window == 0)
            break;
    }
    if (best.window > 0 && best.window <= most && field_period(field) > 0)
        best.window = windows_of_way(field, best.angle, call);
    return best;
}

/* Untimed play sets the power by hand, so the scene does not move meanwhile. */
static bool
suits_untimed_play(struct way way)
{
    struct meter by_hand = rules3.meter;

    by_hand.instant = true;
    return windows_usual(way.field, &by_hand, way.angle, way.call, 2,
                         WINDOW_MOMENTS) > 0;
}

static bool
record_throw(struct station *station, struct way way)
{
    for (int step = 0; step < GREATER(field_period(way.field), 1); step++) {
        struct field pressed = field_at(way.field, step);
        struct band band = sound_band(&pressed, way.call, way.angle);
        int middle = band.first + band.steps / 2;

        if (band.steps != way.window)
            continue;
        station->throws[way.call] = (struct known_throw){
            (int16_t)way.angle, (int16_t)meter_power(&rules3.meter, middle),
            (int16_t)field_at(&pressed, step + middle).step};
        return suits_untimed_play(way);
    }
    return false;
}

bool
judge_throws(const struct plan *plan, struct station *station)
{
    const int *wanted = plan->windows;
    struct field field = field_of_station(station);
    struct way ways[CALLS];

    /* The fine way fails more often, so a glance at it saves a search. */
    if (glance(&field, CALL_FINE, station->throws[CALL_FINE].angle_tenths) == 0)
        return false;
    for (enum call call = 0; call < CALLS; call++) {
        int least = GREATER(wanted[call] - (call == CALL_PLAIN ? 1 : 2),
                            narrowest_window(call));
        int most = call == CALL_PLAIN
                       ? wanted[call]
                       : LESSER(wanted[call], ways[CALL_PLAIN].window);

        ways[call] =
            easiest_way(&field, call, station->throws[call].angle_tenths, most);
        if (ways[call].window < least || ways[call].window > most)
            return false;
    }
    if ((field.fine_way == FINE_RING || field.fine_way == FINE_ARCH) &&
        abs(ways[CALL_PLAIN].angle - ways[CALL_FINE].angle) < 100)
        return false;
    return record_throw(station, ways[CALL_PLAIN]) &&
           record_throw(station, ways[CALL_FINE]);
}

bool
judge_too_easy(const struct plan *plan, const struct station *station)
{
    struct field field = field_of_station(station);
    int much_wider = LESSER(plan->windows[CALL_PLAIN] + 4, TOO_WIDE_STEPS);

    if (field_period(&field) > 0)
        return windows_reach(&field, TOO_WIDE_STEPS, 20, 15);
    return windows_reach(&field, much_wider, 10, 1) ||
           windows_reach(&field, TOO_WIDE_STEPS, 2, 1);
}
