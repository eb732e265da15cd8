/* The clock of the drifting petals. It stops when the player is away. */
#ifndef UI_AMBIENT_CLOCK_H
#define UI_AMBIENT_CLOCK_H

#include <stdbool.h>

#include "base/nanos.h"

/* This is a little short of the 15 s after which the game must be asleep. */
#define AWAKE_AFTER_INPUT MILLISECONDS(14500)

struct ambient_clock {
    int64_t ticks;
    nanos last_tick, last_input;
};

/* Returns the time of the next tick, or NEVER once the game should sleep. */
nanos ambient_clock_deadline(const struct ambient_clock *ambient_clock);
void ambient_clock_advance(struct ambient_clock *ambient_clock, nanos now);

#endif
