#include "throw/coach.h"

#include <stdlib.h>

#include "base/text.h"
#include "base/translate.h"

/* Half a step either way is as well as anyone can do. */
#define DEAD_ON_MS 9
#define ANGLE_TRIED_EVERY 50

void
coach_say(struct coaching *coaching, const char *remark)
{
    coaching->verdict[0] = '\0';
    text_append(coaching->verdict, sizeof coaching->verdict, "%s", remark);
    coaching->ink = INK_TEXT;
    coaching->is_judgement = false;
}

static const char *
describe(const struct flight *flight, const struct field *field)
{
    static const char *const plain[] = {
        [FATE_POT] = N_("In the pot"),
        [FATE_EAR] = N_("Through an ear"),
        [FATE_RAFTERS] = N_("In the rafters"),
        [FATE_SCREEN] = N_("In the screen"),
        [FATE_CAUGHT] = N_("Sprang back"),
    };
    struct vec end =
        flight->bounces > 0 ? flight->first_bounce.at : flight->end;

    if (plain[flight->fate] != NULL)
        return _(plain[flight->fate]);
    if (flight_touched_rim(flight))
        return _("Off the rim");
    if (end.y > UNITS(WORLD_HEIGHT))
        return _("Too high");
    return end.x < UNITS(field_nearest_pot(field, end.x)->x) ? _("Short")
                                                             : _("Long");
}

/* When no power would have scored, the angle is what must change. */
static const char *
advise_angle(int angle, enum fate goal, const struct field *field,
             const struct meter *meter)
{
    for (int turn = ANGLE_TRIED_EVERY; turn <= RIGHT_ANGLE_TENTHS;
         turn += ANGLE_TRIED_EVERY) {
        for (int tried = angle - turn; tried <= angle + turn;
             tried += 2 * turn) {
            if (tried > 0 && tried < RIGHT_ANGLE_TENTHS &&
                band_find(field, meter, tried, goal, 0).steps > 0)
                return tried > angle ? _("aim higher") : _("aim lower");
        }
    }
    return _("out of reach");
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
            const struct flight *flight, const struct field *field,
            const struct meter *meter)
{
    int angle = attempt->launch.angle_tenths,
        step = attempt_step(attempt, meter);
    bool hit = flight->fate == goal;
    /* A hit is measured against the run that it was in, not a better one. */
    struct coaching coaching = {.band = (hit ? band_around : band_find)(
                                    field, meter, angle, goal, step),
                                .angle_tenths = angle,
                                .wind = field->wind,
                                .goal = goal,
                                .is_judgement = true,
                                .ink = hit ? INK_GOOD : INK_BAD};
    struct sentence advice =
        coaching.band.steps > 0
            ? advise_timing(band_lateness_ms(coaching.band, step))
            : sentence("%s", advise_angle(angle, goal, field, meter));

    /* TRANSLATORS: where the arrow went, and then what to do about it. */
    text_append(coaching.verdict, sizeof coaching.verdict, _("%s: %s"),
                attempt->fumbled ? _("Over the top") : describe(flight, field),
                advice.text);
    return coaching;
}
