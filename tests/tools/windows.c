#include "tools/windows.h"

struct field
field_of_station(const struct station *station)
{
    struct round round;
    struct field field;

    station_lay_out(station, &round, &field);
    return field;
}

struct band
windows_widest(const struct field *pressed, const struct meter *meter,
               int angle_tenths, enum call call, int least)
{
    struct goal goal = goal_of_call(pressed, call);
    struct band widest = {0};

    for (int step = least - 1; step <= meter_step(meter, FULL_POWER);
         step += least) {
        struct flight flight = band_flight(pressed, meter, angle_tenths, step);

        if (!goal_is_met(goal, &flight))
            continue;

        struct band band =
            band_around(pressed, meter, angle_tenths, goal, step);

        if (band.steps >= least && band.steps > widest.steps)
            widest = band;
        step = band.first + band.steps;
    }
    return widest;
}

int
windows_usual(const struct field *field, const struct meter *meter,
              int angle_tenths, enum call call, int least, int moments)
{
    int period = field_period(field), window = TOO_WIDE_STEPS;
    int counts[TOO_WIDE_STEPS + 1] = {0};

    if (period == 0)
        moments = 1;
    for (int moment = 0; moment < moments; moment++) {
        struct field pressed = field_at(field, moment * period / moments);
        struct band band =
            windows_widest(&pressed, meter, angle_tenths, call, least);

        counts[LESSER(band.steps, TOO_WIDE_STEPS)]++;
    }
    for (int found = counts[window]; 2 * found < moments;
         found += counts[window])
        window--;
    return window;
}

int
windows_of_way(const struct field *field, int angle_tenths, enum call call)
{
    return windows_usual(field, &rules3.meter, angle_tenths, call,
                         narrowest_window(call), WINDOW_MOMENTS);
}

/* Any run so long holds one of the steps tried. */
static bool
reaches_at(const struct field *pressed, int angle_tenths, int steps)
{
    const struct meter *meter = &rules3.meter;

    for (int step = steps - 1; step <= meter_step(meter, FULL_POWER);
         step += steps) {
        struct attempt attempt = {
            .launch = {angle_tenths, meter_power(meter, step)},
            .step = pressed->step + step};
        enum fate fate = attempt_throw(&attempt, pressed).fate;

        if ((fate == FATE_POT || fate == FATE_EAR) &&
            band_around(pressed, meter, angle_tenths, goal_of(fate), step)
                    .steps >= steps)
            return true;
    }
    return false;
}

bool
windows_reach(const struct field *field, int steps, int every_tenths,
              int every_steps)
{
    for (int step = 0; step < GREATER(field_period(field), 1);
         step += every_steps) {
        struct field pressed = field_at(field, step);

        for (int angle = 0; angle <= RIGHT_ANGLE_TENTHS; angle += every_tenths)
            if (reaches_at(&pressed, angle, steps))
                return true;
    }
    return false;
}

static bool
lands(const struct field *field, const struct flight *flight)
{
    return goal_is_met(goal_of_call(field, CALL_PLAIN), flight) ||
           goal_is_met(goal_of_call(field, CALL_FINE), flight);
}

bool
windows_open_at_45(const struct field *field)
{
    int period = field_period(field);

    for (int moment = 0; moment < (period > 0 ? WINDOW_MOMENTS : 1); moment++) {
        struct field pressed =
            field_at(field, moment * period / WINDOW_MOMENTS);

        for (int step = meter_step(&rules3.meter, FULL_POWER); step >= 0;
             step--) {
            struct flight flight = band_flight(&pressed, &rules3.meter,
                                               RIGHT_ANGLE_TENTHS / 2, step);

            if (lands(field, &flight))
                return true;
        }
    }
    return false;
}

bool
windows_repeat_lands(const struct station *before, const struct field *field)
{
    for (enum call call = 0; call < CALLS; call++) {
        struct attempt attempt = station_attempt(before, call);
        struct flight flight = attempt_throw(&attempt, field);

        if (lands(field, &flight))
            return true;
    }
    return false;
}
