#include "play/coach.h"

#include <stdlib.h>

#include "base/nanos.h"
#include "base/translate.h"
#include "rules/correction.h"
#include "scenery/fine_ways.h"

/* All that is known about the throw that is being judged. */
struct review {
    const struct attempt *attempt;
    const struct flight *flight;
    const struct field *released;
    const struct meter *meter;
    struct field pressed;
    struct goal goal;
    int step; /* the meter's step at the release */
    struct band band;
    bool only_power_was_wrong;
};

void
coach_say(struct coaching *coaching, const char *remark)
{
    coaching->verdict[0] = '\0';
    text_append(coaching->verdict, sizeof coaching->verdict, "%s", remark);
    coaching->ink = INK_TEXT;
    coaching->is_judgement = false;
}

static bool
went_too_high(const struct flight *flight)
{
    return flight->fate == FATE_RAFTERS || flight->end.y > UNITS(WORLD_HEIGHT);
}

static bool
missed_off_a_bank(const struct review *review)
{
    return !review->attempt->fumbled && review->flight->course.banks > 0 &&
           !flight_went_in(review->flight) && review->flight->bounces == 0;
}

static const char *
describe_bank(const struct field *field)
{
    if (field_bodies_of(field, BODY_TURTLE) != 0)
        return _("Off the turtle");
    if (field_bodies_of(field, BODY_DRUM) == 0)
        return _("Off the gong");
    return field_bodies_of(field, BODY_GONG) == 0 ? _("Off the drum")
                                                  : _("Bounced");
}

/* Returns the pot that the band leads into, or else the one nearest to `x`. */
static const struct body *
intended_pot(const struct review *review, fixed x)
{
    if (!review->only_power_was_wrong)
        return field_nearest_target(review->released, x);

    struct flight hit =
        band_flight(&review->pressed, review->meter,
                    review->attempt->launch.angle_tenths, review->band.first);

    return &review->released->bodies[hit.course.body];
}

/* Says "Short" or "Long", unless that would mislead: in a wind, or off a gong,
 * more power can fall shorter. */
static const char *
describe_side(const struct review *review)
{
    const struct flight *flight = review->flight;
    bool bounced = flight->bounces > 0;
    fixed x = bounced ? flight->first_bounce.at.x : flight->end.x;
    int step = review->released->step +
               (bounced ? flight->first_bounce_step : flight->steps);
    const struct body *pot = intended_pot(review, x);
    bool is_short = x < UNITS(pot->pot.x) + body_shift(pot, step).x;

    if (review->only_power_was_wrong &&
        is_short != (review->step < review->band.first))
        return _("Missed");
    return is_short ? _("Short") : _("Long");
}

static const char *
describe(const struct review *review)
{
    static const char *const plain[FATES] = {
        [FATE_POT] = N_("In the pot"),
        [FATE_EAR] = N_("Through an ear"),
        [FATE_RAFTERS] = N_("In the rafters"),
        [FATE_CAUGHT] = N_("Sprang back"),
        [FATE_DECOY] = N_("In the wrong pot"),
        [FATE_SUNK] = N_("In the water"),
    };
    const struct flight *flight = review->flight;

    if (review->attempt->fumbled)
        return _("Over the top");
    if (missed_off_a_bank(review))
        return describe_bank(review->released);
    if (plain[flight->fate] != NULL)
        return _(plain[flight->fate]);
    if (flight->fate == FATE_STUCK && flight->bounces == 0)
        return _(body_types[review->released->bodies[flight->course.body].kind]
                     ->stuck_text);
    if (flight_touched_rim(flight))
        return _("Off the rim");
    return went_too_high(flight) ? _("Too high") : describe_side(review);
}

static struct sentence
advise_steps(const struct review *review)
{
    struct band band = review->band;
    int steps = band.first + band.steps / 2 - review->step;

    return steps > 0
               ? sentence(translate_count("add %d step of power",
                                          "add %d steps of power", steps),
                          steps)
               : sentence(translate_count("take off %d step of power",
                                          "take off %d steps of power", -steps),
                          -steps);
}

static struct sentence
advise_timing(const struct review *review)
{
    int late_ms = band_lateness_ms(review->band, review->step);

    if (abs(late_ms) < BAND_DEAD_ON_MS)
        return sentence("%s", _("dead on"));
    /* After a bounce, where it lands says little about the power. */
    if (missed_off_a_bank(review))
        return late_ms < 0 ? sentence(_("too soft, %d ms early"), -late_ms)
                           : sentence(_("too hard, %d ms late"), late_ms);
    return late_ms < 0 ? sentence(_("%d ms early"), -late_ms)
                       : sentence(_("%d ms late"), late_ms);
}

static struct sentence
advise_angle(int degrees, const struct review *review)
{
    if (degrees < 0)
        return sentence(translate_count("throw %d degree lower",
                                        "throw %d degrees lower", -degrees),
                        -degrees);
    if (went_too_high(review->flight))
        return sentence(translate_count("throw softer, but %d degree higher",
                                        "throw softer, but %d degrees higher",
                                        degrees),
                        degrees);
    return sentence(translate_count("throw %d degree higher",
                                    "throw %d degrees higher", degrees),
                    degrees);
}

static struct sentence
advise_moment(int moments, const struct meter *meter)
{
    int count = abs(moments);
    struct sentence seconds = decimal_format(
        fixed_scale(count, (int64_t)10 * MOMENT_STEPS, STEPS_PER_SECOND), 1);

    if (meter->instant)
        return sentence(
            translate_count("press %c %d time", "press %c %d times", count),
            moments > 0 ? '>' : '<', count);
    return moments > 0 ? sentence(_("start %s s later"), seconds.text)
                       : sentence(_("start %s s sooner"), seconds.text);
}

static struct sentence
advise_correction(struct correction correction, const struct review *review)
{
    if (review->only_power_was_wrong)
        return review->meter->instant ? advise_steps(review)
                                      : advise_timing(review);
    if (correction.moments == 0)
        return advise_angle(correction.degrees, review);
    if (correction.degrees == 0)
        return advise_moment(correction.moments, review->meter);
    /* TRANSLATORS: a change of angle, and a change of the moment to start. */
    return sentence(_("%s and %s"),
                    advise_angle(correction.degrees, review).text,
                    advise_moment(correction.moments, review->meter).text);
}

/* Adds what the advice is for, such as a bounce, if the arrow missed that. */
static struct sentence
with_purpose(struct sentence advice, struct goal goal,
             const struct course *course, const struct field *field)
{
    struct flight as_if_in = {.fate = FATE_POT, .course = *course};

    /* TRANSLATORS: some advice, and the way in that it leads to. */
    if (field->fine_way != FINE_EAR)
        return goal_is_met(goal, &as_if_in)
                   ? advice
                   : sentence(_("%s for %s"), advice.text,
                              _(fine_way_words[field->fine_way].name));
    if (goal.banks > course->banks)
        return goal.banks > 1 ? sentence(_("%s for two bounces"), advice.text)
                              : sentence(_("%s for a bounce"), advice.text);
    if (goal.threads != 0 && (goal.threads & course->threaded) == 0)
        return goal.threads & field_bodies_of(field, BODY_GATE)
                   ? sentence(_("%s for the gate"), advice.text)
                   : sentence(_("%s for a new ring"), advice.text);
    return goal.excluded_pots != 0
               ? sentence(_("%s for a new pot"), advice.text)
               : advice;
}

static struct sentence
advise_change(struct review *review)
{
    if (goal_call(review->goal, review->released) != review->attempt->call)
        return sentence("%s", _("now call an ear"));

    struct correction correction =
        correction_find(&review->pressed, review->meter,
                        review->attempt->launch.angle_tenths, review->goal);

    if (!correction.is_possible)
        return sentence("%s", review->attempt->call == CALL_FINE
                                  ? _("call the mouth")
                                  : _("out of reach"));
    review->only_power_was_wrong =
        correction.degrees == 0 && correction.moments == 0;
    return with_purpose(advise_correction(correction, review), review->goal,
                        &review->flight->course, review->released);
}

struct coaching
coach_judge(const struct attempt *attempt, struct goal goal,
            const struct flight *flight, const struct field *released,
            const struct meter *meter)
{
    struct review review = {attempt,
                            flight,
                            released,
                            meter,
                            attempt_field_at_press(attempt, released, meter),
                            goal,
                            .step = attempt_meter_step(attempt, meter)};
    int angle = attempt->launch.angle_tenths;
    bool hit = !attempt->fumbled &&
               goal_is_met(goal_of_call(released, attempt->call), flight);
    bool will_do_again = hit && goal_is_met(goal, flight);

    /* A hit is measured against the band that it was in, not a wider one. */
    review.band = (will_do_again ? band_around : band_nearest)(
        &review.pressed, meter, angle, goal, review.step);

    struct sentence advice =
        will_do_again ? advise_timing(&review) : advise_change(&review);
    struct coaching coaching = {
        true, review.band,          angle,
        goal, .is_judgement = true, .ink = hit ? INK_GOOD : INK_BAD};

    /* An untimed hit can be thrown again exactly, so it needs no advice. */
    if (will_do_again && meter->instant)
        text_append(coaching.verdict, sizeof coaching.verdict, "%s",
                    describe(&review));
    else /* TRANSLATORS: where the arrow went, and then what to do about it. */
        text_append(coaching.verdict, sizeof coaching.verdict, _("%s: %s"),
                    describe(&review), advice.text);
    return coaching;
}

struct sentence
coach_give_angle(const struct field *field, const struct meter *meter,
                 struct goal goal)
{
    int angle = correction_best_angle(field, meter, goal);

    if (angle < 0)
        return sentence("%s", _("No angle was found for the next seal"));

    struct sentence advice = sentence(_("Try an angle of %d"), angle / 10);

    return goal.fate == FATE_EAR
               ? sentence(_("%s for an ear"), advice.text)
               : with_purpose(advice, goal, &(struct course){0}, field);
}
