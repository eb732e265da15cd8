/* A clock of steps, 60 a second, which can be slowed, paused or moved on. */
#ifndef EFFECTS_PLAYBACK_H
#define EFFECTS_PLAYBACK_H

#include "base/nanos.h"

#define FULL_SPEED 100

struct playback {
    nanos since;  /* when the speed or the step was last set */
    nanos played; /* how much had been played at that time */
    int percent;  /* of full speed; 0 is paused */
};

struct playback playback_start(nanos now);
void playback_set_speed(struct playback *playback, nanos now, int percent);
void playback_seek(struct playback *playback, nanos now, int step);
int playback_step(const struct playback *playback, nanos now);
/* The time at which a future step will show, or NEVER while paused. */
nanos playback_time_of(const struct playback *playback, int step);

#endif
