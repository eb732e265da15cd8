#include "rules/band.h"

#include <stdlib.h>

#include "base/nanos.h"

struct flight
band_flight(const struct field *field, const struct meter *meter,
            int angle_tenths, int step)
{
    struct field released =
        field_at(field, field->step + (meter->instant ? 0 : step));

    return flight_throw((struct launch){angle_tenths, meter_power(meter, step)},
                        &released);
}

static bool
scores(const struct field *field, const struct meter *meter, int angle_tenths,
       struct goal goal, int step)
{
    if (step < 0 || step > meter_step(meter, FULL_POWER))
        return false;

    struct flight flight = band_flight(field, meter, angle_tenths, step);

    return goal_is_met(goal, &flight);
}

static bool
is_better(struct band run, struct band best, int near_step, int enough)
{
    if (LESSER(run.steps, enough) != LESSER(best.steps, enough))
        return run.steps > best.steps;
    return abs(band_lateness_ms(run, near_step)) <
           abs(band_lateness_ms(best, near_step));
}

/* Runs of `enough` steps or more count as equally long. */
static struct band
best_run(const struct field *field, const struct meter *meter, int angle_tenths,
         struct goal goal, int near_step, int enough)
{
    struct band best = {0}, run = {0};

    for (int step = 0; step <= meter_step(meter, FULL_POWER) + 1; step++) {
        if (scores(field, meter, angle_tenths, goal, step)) {
            run.steps++;
            continue;
        }
        if (run.steps > 0 && is_better(run, best, near_step, enough))
            best = run;
        run = (struct band){step + 1, 0};
    }
    return best;
}

struct band
band_find(const struct field *field, const struct meter *meter,
          int angle_tenths, struct goal goal, int near_step)
{
    return best_run(field, meter, angle_tenths, goal, near_step, INT32_MAX);
}

struct band
band_nearest(const struct field *field, const struct meter *meter,
             int angle_tenths, struct goal goal, int near_step)
{
    return best_run(field, meter, angle_tenths, goal, near_step,
                    BAND_FAIR_STEPS);
}

struct band
band_around(const struct field *field, const struct meter *meter,
            int angle_tenths, struct goal goal, int step)
{
    int first = step, last = step;

    while (scores(field, meter, angle_tenths, goal, first - 1))
        first--;
    while (scores(field, meter, angle_tenths, goal, last + 1))
        last++;
    return (struct band){first, last - first + 1};
}

struct band
band_at_least(const struct field *field, const struct meter *meter,
              int angle_tenths, struct goal goal, int steps)
{
    for (int step = steps - 1; step <= meter_step(meter, FULL_POWER);
         step += steps) {
        if (!scores(field, meter, angle_tenths, goal, step))
            continue;

        struct band band = band_around(field, meter, angle_tenths, goal, step);

        if (band.steps >= steps)
            return band;
    }
    return (struct band){0};
}

int
band_lateness_ms(struct band band, int step)
{
    int half_steps = 2 * (step - band.first) - (band.steps - 1);

    return (int)fixed_scale(half_steps, 500, STEPS_PER_SECOND);
}
