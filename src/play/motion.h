/*
 * Counts the steps of swings and gusts while the player aims. It stops
 * when the player is away, so that the game can sleep.
 */
#ifndef PLAY_MOTION_H
#define PLAY_MOTION_H

#include "base/nanos.h"

struct motion {
    int base; /* the step at `since` */
    int held; /* the field waits at this step until the count passes it */
    nanos since, awake_until;
    nanos shown; /* the time of the step that is showing */
};

void motion_start(struct motion *motion, int step, nanos now);
/* Keeps the clock running for a while. Call it on any input. */
void motion_wake(struct motion *motion, nanos now);
/*
 * Takes a press made at the frame of time `seen`. The meter starts only `now`,
 * so the field waits out the difference, and the two keep time on any link.
 */
void motion_wait_for_meter(struct motion *motion, nanos seen, nanos now);
/* Moves on to the present, and returns its step. */
int motion_advance(struct motion *motion, nanos now);
int motion_step(const struct motion *motion, nanos time);
nanos motion_deadline(const struct motion *motion, nanos now);

#endif
