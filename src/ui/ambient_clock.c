#include "ui/ambient_clock.h"

#include "scenery/wind.h"

nanos
ambient_clock_deadline(const struct ambient_clock *ambient_clock)
{
    return ambient_clock->last_tick <
                   ambient_clock->last_input + AWAKE_AFTER_INPUT - PETAL_TICK
               ? ambient_clock->last_tick + PETAL_TICK
               : NEVER;
}

void
ambient_clock_advance(struct ambient_clock *ambient_clock, nanos now)
{
    if (now < ambient_clock_deadline(ambient_clock))
        return;
    ambient_clock->ticks++;
    ambient_clock->last_tick = now;
}
