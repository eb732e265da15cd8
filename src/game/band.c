#include "game/band.h"

#include <stdlib.h>

#include "base/nanos.h"

static bool
scores(const struct field *field, const struct meter *meter, int angle_tenths,
       enum fate goal, int step)
{
    struct launch launch = {angle_tenths, meter_power(meter, step)};

    return step >= 0 && step <= meter_step(meter, FULL_POWER) &&
           flight_throw(launch, field).fate == goal;
}

static bool
is_better(struct band run, struct band best, int near_step)
{
    if (run.steps != best.steps)
        return run.steps > best.steps;
    return abs(band_lateness_ms(run, near_step)) <
           abs(band_lateness_ms(best, near_step));
}

struct band
band_find(const struct field *field, const struct meter *meter,
          int angle_tenths, enum fate goal, int near_step)
{
    struct band best = {0}, run = {0};

    for (int step = 0; step <= meter_step(meter, FULL_POWER); step++) {
        if (!scores(field, meter, angle_tenths, goal, step)) {
            run = (struct band){step + 1, 0};
            continue;
        }
        run.steps++;
        if (is_better(run, best, near_step))
            best = run;
    }
    return best;
}

struct band
band_around(const struct field *field, const struct meter *meter,
            int angle_tenths, enum fate goal, int step)
{
    int first = step, last = step;

    while (scores(field, meter, angle_tenths, goal, first - 1))
        first--;
    while (scores(field, meter, angle_tenths, goal, last + 1))
        last++;
    return (struct band){first, last - first + 1};
}

int
band_width_ms(struct band band)
{
    return (int)fixed_scale(band.steps, 1000, STEPS_PER_SECOND);
}

int
band_lateness_ms(struct band band, int step)
{
    int half_steps = 2 * (step - band.first) - (band.steps - 1);

    return (int)fixed_scale(half_steps, 500, STEPS_PER_SECOND);
}
