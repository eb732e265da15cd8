#include "rules/model.h"

#include "base/nanos.h"
#include "rules/band.h"
#include "rules/rng.h"
#include "rules/station.h"

#define LOWEST_ANGLE 300
#define HIGHEST_ANGLE 700
#define ANGLE_STEP 50
/* The model blames half of a miss on its aim, and half on its timing. */
#define CORRECTION_PERCENT 50
#define STEPS_BETWEEN_LOOKS 10

const struct skill novice_skill = {80, 12, FINE_NEVER};
const struct skill scholar_skill = {33, 6, FINE_NEVER};
const struct skill master_skill = {19, 2, FINE_IN_THE_MIDDLE};

/* Returns the most forgiving of the angles that a person would try. */
static int
choose_angle(const struct field *field, const struct meter *meter)
{
    int best = LOWEST_ANGLE, widest = 0;

    for (int angle = LOWEST_ANGLE; angle <= HIGHEST_ANGLE;
         angle += ANGLE_STEP) {
        struct band band = band_find(field, meter, angle, goal_of(FATE_POT), 0);
        /* A band is safer with room above it, for a turning wind or
         * lateness. */
        bool safe = band.first + 2 * band.steps < meter_last_step(meter);
        int worth = band.steps * (safe ? 2 : 1);

        if (worth > widest) {
            widest = worth;
            best = angle;
        }
    }
    return best;
}

/* Distance grows as the square of power, so the power's error is half. */
static int
misjudgement_ms(const struct skill *skill, struct rng *rng,
                const struct meter *meter, struct band band)
{
    int64_t power = meter_power(meter, band.first);
    int64_t ms_from_zero = power * 1000 / STEPS_PER_SECOND / meter->rate;

    return rng_bell(rng, (int)(ms_from_zero * skill->distance_percent / 200));
}

static int
corrected_ms(int error_ms, const struct match *match,
             const struct outcome *outcome)
{
    const struct attempt *attempt = &outcome->attempt;
    const struct meter *meter = &match->rules->meter;
    int step = attempt_meter_step(attempt, meter);
    struct field field = attempt_field_at_press(
        attempt, &match->layout.fields[outcome->arrow], meter);
    struct band band = band_find(&field, meter, attempt->launch.angle_tenths,
                                 goal_of_call(&field, attempt->call), 0);

    if (band.steps == 0)
        return error_ms;
    return error_ms - band_lateness_ms(band, step) * CORRECTION_PERCENT / 100;
}

static struct rng
numbered_rng(uint64_t seed, int number)
{
    struct rng rng = {seed};

    return (struct rng){rng_next(&rng) + (uint64_t)number};
}

/* The model waits for a moment that gives a fair chance, not the best. */
static struct field
choose_moment(const struct match *match, int angle, enum call call,
              struct rng *rng)
{
    const struct field *field = match_field(match);
    struct goal goal = goal_of_call(field, call);
    int fair =
        match->rules->has_fine_ways ? narrowest_window(call) : BAND_FAIR_STEPS;
    int period = field_period(field),
        first = period > 0 ? rng_between(rng, 0, period - 1) : 0;

    for (int waited = 0; waited < period; waited += STEPS_BETWEEN_LOOKS) {
        struct field pressed = field_at(field, first + waited);

        if (band_at_least(&pressed, &match->rules->meter, angle, goal, fair)
                .steps > 0)
            return pressed;
    }
    return *field;
}

static int
angle_for(const struct match *match, enum call call)
{
    const struct tally *tally = &match->tally[match_turn(match)];
    int round = tally->arrows / match->round_arrows;

    if (call == CALL_FINE)
        return match->layout.rounds[round].fine_angle_tenths;
    if (match->rules->has_twists)
        return match->layout.rounds[round].best_angle_tenths;
    if (tally->arrows % ARROWS_PER_ROUND == 0)
        return choose_angle(match_field(match), &match->rules->meter);
    return tally_arrow(tally, round * ARROWS_PER_ROUND)
        ->attempt.launch.angle_tenths;
}

struct attempt
model_attempt(const struct skill *skill, const struct match *match,
              uint64_t seed)
{
    const struct tally *tally = &match->tally[match_turn(match)];
    const struct meter *meter = &match->rules->meter;
    int in_round = tally->arrows % match->round_arrows;
    int round_began = tally->arrows - in_round;
    enum call call =
        skill->fine_arrows >> in_round & 1 ? CALL_FINE : CALL_PLAIN;
    /* Before rules 3, an ear is thrown for at the mouth's angle and moment. */
    enum call planned = match->rules->has_fine_ways ? call : CALL_PLAIN;
    int angle = angle_for(match, planned);
    struct rng distance_rng = numbered_rng(seed, MOST_ATTEMPTS + round_began);
    struct rng release_rng = numbered_rng(seed, tally->attempts);
    struct field field = choose_moment(match, angle, planned, &release_rng);
    struct band band =
        band_find(&field, meter, angle, goal_of_call(&field, call), 0);

    if (band.steps == 0 && call == CALL_FINE) {
        call = CALL_PLAIN;
        band = band_find(&field, meter, angle, goal_of(FATE_POT), 0);
    }

    int error_ms = misjudgement_ms(skill, &distance_rng, meter, band);

    for (int i = 0; i < tally->attempts; i++)
        if (tally->outcomes[i].arrow >= round_began)
            error_ms = corrected_ms(error_ms, match, &tally->outcomes[i]);
    error_ms += rng_bell(&release_rng, skill->timing_ms);

    int step = (int)fixed_scale(error_ms - band_lateness_ms(band, 0),
                                STEPS_PER_SECOND, 1000);

    step = CLAMP(step, 0, meter_last_step(meter));
    return (struct attempt){
        .call = call,
        .launch = {angle, meter_power(meter, step)},
        .step = field_at(&field, field.step + step).step,
        .fumbled = step >= meter_last_step(meter),
    };
}
