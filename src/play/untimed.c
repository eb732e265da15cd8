#include "play/untimed.h"

#include "physics/flight.h"
#include "rules/charge.h"
#include "widgets/gauge.h"
#include "widgets/keys.h"

#define MANY_STEPS 5

int
untimed_first_power(const struct meter *meter)
{
    return meter_power(meter, meter_step(meter, FULL_POWER) / 2);
}

static int
steps_for(enum action action)
{
    static const int steps[ACTIONS] = {[ACTION_MORE] = 1,
                                       [ACTION_LESS] = -1,
                                       [ACTION_MUCH_MORE] = MANY_STEPS,
                                       [ACTION_MUCH_LESS] = -MANY_STEPS};

    return steps[action];
}

bool
untimed_set_power(int *power_hundredths, const struct meter *meter,
                  const struct event *event, const struct viewport *viewport)
{
    bool pointing = event->type == EVENT_PRESS || event->type == EVENT_DRAG;
    int pointed = pointing ? gauge_power_at(viewport, meter->start, event->col,
                                            event->row)
                           : -1;
    int change = steps_for(key_action(event));

    if (pointed < 0 && change == 0)
        return false;

    int step =
        meter_step(meter, pointed < 0 ? *power_hundredths : pointed) + change;

    *power_hundredths = meter_power(meter, GREATER(step, CHARGE_FEWEST_STEPS));
    return true;
}
