/* The clock of swinging things and gusts of wind while the player aims, at 60
 * steps a second. It stops when the player is idle, so the game can sleep. */
#ifndef PLAY_MOTION_H
#define PLAY_MOTION_H

#include "base/nanos.h"

struct motion {
    int base;                 /* the step at `since` */
    int held;                 /* the step shown is never less than this */
    nanos since, awake_until; /* the clock runs between these times */
    nanos shown;              /* the time of the step that is showing */
};

/* Sets the clock to `step`. It runs only if motion_wake() has woken it. */
void motion_start(struct motion *motion, int step, nanos now);
/* Keeps the clock running for AWAKE_AFTER_INPUT (ui/ui.h). Call it on any
 * input. */
void motion_wake(struct motion *motion, nanos now);
/* Call this when a press starts the power meter. The player pressed on seeing
 * the frame of time `seen`, but the meter starts only `now`. The clock pauses
 * for the time between the two, so swings stay in step with the meter despite
 * the delay. */
void motion_wait_for_meter(struct motion *motion, nanos seen, nanos now);
/* Moves the clock on to `now`, and returns the step at that time. */
int motion_advance(struct motion *motion, nanos now);
/* Returns the step at `time`, and changes nothing. */
int motion_step(const struct motion *motion, nanos time);
/* Returns when the next step is due, or NEVER if the clock stops before it. */
nanos motion_deadline(const struct motion *motion, nanos now);

#endif
