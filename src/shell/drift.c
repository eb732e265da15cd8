#include "shell/drift.h"

#include "scenery/petals.h"

nanos
drift_deadline(const struct drift *drift)
{
    return drift->last_tick < drift->last_input + AWAKE_AFTER_INPUT - PETAL_TICK
               ? drift->last_tick + PETAL_TICK
               : NEVER;
}

void
drift_advance(struct drift *drift, nanos now)
{
    if (now < drift_deadline(drift))
        return;
    drift->ticks++;
    drift->last_tick = now;
}
