#include "screens/verdict.h"

#include <stdio.h>
#include <stdlib.h>

#include "base/text.h"

/* Half a step either way is as well as anyone can do. */
#define DEAD_ON_MS 9
#define BOUNCE_MOMENT_STEPS 30

static bool
touched_rim(const struct flight *flight)
{
    return flight->bounces > 0 &&
           flight->first_bounce.edge.surface != SURFACE_BODY;
}

static const char *
describe(const struct flight *flight, const struct field *field)
{
    static const char *const plain[] = {
        [FATE_POT] = "In the pot",         [FATE_EAR] = "Through an ear",
        [FATE_RAFTERS] = "In the rafters", [FATE_SCREEN] = "In the screen",
        [FATE_CAUGHT] = "Sprang back",
    };
    struct vec end =
        flight->bounces > 0 ? flight->first_bounce.at : flight->end;

    if (plain[flight->fate] != NULL)
        return plain[flight->fate];
    if (touched_rim(flight))
        return "Off the rim";
    if (end.y > UNITS(WORLD_HEIGHT))
        return "Too high";
    return end.x < UNITS(field->pot.x) ? "Short" : "Long";
}

/* When no power would have scored, the angle is what must change. */
static const char *
advise(const struct attempt *attempt, const struct field *field,
       const struct meter *meter)
{
    int angle = attempt->launch.angle_tenths;

    for (int turn = 50; turn <= RIGHT_ANGLE_TENTHS; turn += 50) {
        for (int tried = angle - turn; tried <= angle + turn;
             tried += 2 * turn) {
            if (tried > 0 && tried < RIGHT_ANGLE_TENTHS &&
                band_find(field, meter, tried, call_goal(attempt->call), 0)
                        .steps > 0)
                return tried > angle ? "aim higher" : "aim lower";
        }
    }
    return "out of reach";
}

void
verdict_judge(struct hand *hand, const struct attempt *attempt,
              const struct flight *flight, const struct field *field,
              const struct meter *meter)
{
    enum fate goal = call_goal(attempt->call);
    int step = attempt->fumbled
                   ? meter_last_step(meter)
                   : meter_step(meter, attempt->launch.power_hundredths);

    /* The endless game takes no call, and an ear is as good as the mouth. */
    if (!meter->fumbles && flight->fate == FATE_EAR)
        goal = FATE_EAR;
    /* A hit is measured against the run that it was in, not a better one. */
    hand->band = (flight->fate == goal ? band_around : band_find)(
        field, meter, attempt->launch.angle_tenths, goal, step);

    int late_ms = band_lateness_ms(hand->band, step);

    hand->verdict_ink = flight->fate == goal ? INK_GOOD : INK_BAD;
    snprintf(hand->verdict, sizeof hand->verdict, "%s: ",
             attempt->fumbled ? "Over the top" : describe(flight, field));
    if (hand->band.steps == 0)
        text_append(hand->verdict, sizeof hand->verdict, "%s",
                    advise(attempt, field, meter));
    else if (abs(late_ms) < DEAD_ON_MS)
        text_append(hand->verdict, sizeof hand->verdict, "dead on");
    else
        text_append(hand->verdict, sizeof hand->verdict, "%d ms %s",
                    abs(late_ms), late_ms < 0 ? "early" : "late");
}

struct moment
verdict_miss_moment(const struct flight *flight)
{
    struct moment moment = {.chinese = "", .arrow_stays = true};

    if (flight->bounces > 0)
        moment.steps = BOUNCE_MOMENT_STEPS;
    if (touched_rim(flight)) {
        moment.chinese = "叮";
        snprintf(moment.english, sizeof moment.english, "Clink!");
    }
    return moment;
}
