#include "rules/timing.h"

#include <stdlib.h>

#include "base/macros.h"
#include "rules/band.h"

#define LEAST_THROWS_TO_TELL 8
/* Chance alone moves the mean lateness of n throws by about 1.25 / sqrt(n) of
 * their mean error. A tendency must be twice that, and this is 2.5 squared. */
#define CHANCE_SQUARED 6

static void
add_throw(struct timing *timing, const struct outcome *outcome,
          const struct match *match)
{
    const struct attempt *attempt = &outcome->attempt;
    const struct meter *meter = &match->rules->meter;
    struct field pressed = attempt_field_at_press(
        attempt, &match->layout.fields[outcome->arrow], meter);
    int step = attempt_meter_step(attempt, meter);
    struct band band =
        (feat_is_hit(outcome->feat) ? band_around : band_nearest)(
            &pressed, meter, attempt->launch.angle_tenths,
            goal_of_call(&pressed, attempt->call), step);

    if (band.steps == 0)
        return;

    int late_ms = band_lateness_ms(band, step);

    late_ms = CLAMP(late_ms, -TIMING_WORST_MS, TIMING_WORST_MS);
    timing_add(timing, (struct timing){1, abs(late_ms), late_ms});
}

struct timing
timing_of_game(const struct record *record, const struct match *match)
{
    const struct tally *own = record_own_tally(record, match);
    struct timing timing = {0};
    int probed_round = -1;

    for (int i = 0; i < own->attempts && !record->untimed; i++) {
        const struct outcome *outcome = &own->outcomes[i];
        int round = outcome->arrow / match->round_arrows;

        if (outcome->attempt.fumbled || outcome->attempt.passed)
            continue;
        if (round == probed_round)
            add_throw(&timing, outcome, match);
        probed_round = round;
    }
    return timing;
}

void
timing_add(struct timing *sum, struct timing more)
{
    sum->throws += more.throws;
    sum->error_ms += more.error_ms;
    sum->late_ms += more.late_ms;
}

int
timing_mean_error_ms(struct timing timing)
{
    return (int)fixed_scale(timing.error_ms, 1, GREATER(timing.throws, 1));
}

int
timing_mean_late_ms(struct timing timing)
{
    return (int)fixed_scale(timing.late_ms, 1, GREATER(timing.throws, 1));
}

enum tendency
timing_tendency(struct timing timing)
{
    double late = timing_mean_late_ms(timing),
           error = timing_mean_error_ms(timing);

    if (timing.throws < LEAST_THROWS_TO_TELL)
        return TENDS_UNKNOWN;
    if (abs(timing_mean_late_ms(timing)) < BAND_DEAD_ON_MS ||
        late * late * timing.throws < CHANCE_SQUARED * error * error)
        return TENDS_NEITHER;
    return late < 0 ? TENDS_EARLY : TENDS_LATE;
}
