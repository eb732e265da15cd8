#include "throw/coach.h"

#include <stdlib.h>

#include "base/text.h"
#include "base/translate.h"

/* Half a step either way is as well as anyone can do. */
#define DEAD_ON_MS 9
/* With a narrower window, a miss at the mouth is put down to the angle or the
 * moment. */
#define NARROWEST_WORTH_TIMING 3
#define MOMENTS_TRIED 12

void
coach_say(struct coaching *coaching, const char *remark)
{
    coaching->verdict[0] = '\0';
    text_append(coaching->verdict, sizeof coaching->verdict, "%s", remark);
    coaching->ink = INK_TEXT;
    coaching->is_judgement = false;
}

static const char *
describe(const struct flight *flight, const struct field *released)
{
    static const char *const plain[FATES] = {
        [FATE_POT] = N_("In the pot"),
        [FATE_EAR] = N_("Through an ear"),
        [FATE_RAFTERS] = N_("In the rafters"),
        [FATE_CAUGHT] = N_("Sprang back"),
        [FATE_DECOY] = N_("In the wrong pot"),
    };
    static const char *const stuck[BODY_KINDS] = {
        [BODY_SCREEN] = N_("In the screen"),
        [BODY_GATE] = N_("Into the wall"),
        [BODY_DRUM] = N_("In the drum's side"),
        [BODY_CANOPY] = N_("In the canopy"),
        [BODY_LANTERN] = N_("Into a lantern"),
    };
    bool bounced = flight->bounces > 0;
    struct vec end = bounced ? flight->first_bounce.at : flight->end;
    const struct body *target = field_nearest_target(released, end.x);
    fixed shift =
        body_shift(target, released->step + (bounced ? flight->first_bounce_step
                                                     : flight->steps))
            .x;

    if (plain[flight->fate] != NULL)
        return _(plain[flight->fate]);
    if (flight->fate == FATE_STUCK && !bounced)
        return _(stuck[released->bodies[flight->course.body].kind]);
    if (flight_touched_rim(flight))
        return _("Off the rim");
    if (end.y > UNITS(WORLD_HEIGHT))
        return _("Too high");
    return end.x < UNITS(target->pot.x) + shift ? _("Short") : _("Long");
}

/* Each of these two is NULL unless it leads to a window this wide. */
static const char *
advise_angle(int angle, enum fate goal, const struct field *pressed,
             const struct meter *meter, int steps)
{
    /* Finding a narrow window takes more throws at each angle. */
    int every = steps >= BAND_FAIR_STEPS ? 10 : 30;

    for (int turn = every; turn <= RIGHT_ANGLE_TENTHS; turn += every)
        for (int tried = angle - turn; tried <= angle + turn; tried += 2 * turn)
            if (tried > 0 && tried < RIGHT_ANGLE_TENTHS &&
                band_at_least(pressed, meter, tried, goal, steps).steps > 0)
                return tried > angle ? _("aim higher") : _("aim lower");
    return NULL;
}

static const char *
advise_moment(int angle, enum fate goal, const struct field *pressed,
              const struct meter *meter, int steps)
{
    int period = field_period(pressed);

    for (int i = 2; period > 0 && i <= MOMENTS_TRIED; i++) {
        int wait = (i % 2 ? -1 : 1) * (i / 2) * period / MOMENTS_TRIED;
        struct field tried = field_at(pressed, pressed->step + wait);

        if (band_at_least(&tried, meter, angle, goal, steps).steps > 0)
            return wait > 0 ? _("start later") : _("start sooner");
    }
    return NULL;
}

/* NULL if the timing of the release was at fault. */
static const char *
advise_change(const struct coaching *coaching, const struct field *pressed,
              const struct meter *meter)
{
    bool mouth = coaching->goal == FATE_POT && meter->fumbles;
    const char *advice = NULL;

    for (int steps = mouth ? BAND_FAIR_STEPS : 1; steps > 0 && advice == NULL;
         steps -= BAND_FAIR_STEPS - 1) {
        if (coaching->band.steps >= LESSER(steps, NARROWEST_WORTH_TIMING))
            return NULL;
        advice = advise_moment(coaching->angle_tenths, coaching->goal, pressed,
                               meter, steps);
        if (advice == NULL)
            advice = advise_angle(coaching->angle_tenths, coaching->goal,
                                  pressed, meter, steps);
    }
    return advice != NULL ? advice : _("out of reach");
}

static struct sentence
advise_timing(int late_ms)
{
    if (abs(late_ms) < DEAD_ON_MS)
        return sentence("%s", _("dead on"));
    return late_ms < 0 ? sentence(_("%d ms early"), -late_ms)
                       : sentence(_("%d ms late"), late_ms);
}

struct coaching
coach_judge(const struct attempt *attempt, enum fate goal,
            const struct flight *flight, const struct field *released,
            const struct meter *meter)
{
    int angle = attempt->launch.angle_tenths,
        step = attempt_meter_step(attempt, meter);
    struct field pressed = attempt_field_at_press(attempt, released, meter);
    bool hit = flight->fate == goal;
    /* A hit is measured against the run that it was in, not a better one. */
    struct coaching coaching = {.has_aim = true,
                                .band = (hit ? band_around : band_nearest)(
                                    &pressed, meter, angle, goal, step),
                                .angle_tenths = angle,
                                .goal = goal,
                                .is_judgement = true,
                                .ink = hit ? INK_GOOD : INK_BAD};
    const char *change = hit ? NULL : advise_change(&coaching, &pressed, meter);

    /* TRANSLATORS: where the arrow went, and then what to do about it. */
    text_append(
        coaching.verdict, sizeof coaching.verdict, _("%s: %s"),
        attempt->fumbled ? _("Over the top") : describe(flight, released),
        change != NULL
            ? change
            : advise_timing(band_lateness_ms(coaching.band, step)).text);
    return coaching;
}
