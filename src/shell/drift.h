/* The clock of things that move by themselves. It stops when the player is
 * away. */
#ifndef SHELL_DRIFT_H
#define SHELL_DRIFT_H

#include <stdbool.h>

#include "base/nanos.h"

/* A little short of the 15 s after which the game must be asleep. */
#define AWAKE_AFTER_INPUT MILLISECONDS(14500)

struct drift {
    int64_t ticks;
    nanos last_tick, last_input;
};

/* NEVER once the game should sleep. */
nanos drift_deadline(const struct drift *drift);
void drift_advance(struct drift *drift, nanos now);

#endif
