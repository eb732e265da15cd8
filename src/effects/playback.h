/* A clock for showing steps, which can be slowed, paused or moved on. */
#ifndef EFFECTS_PLAYBACK_H
#define EFFECTS_PLAYBACK_H

#include "base/nanos.h"

#define FULL_SPEED 100

struct playback {
    nanos since;  /* the last change of speed or place */
    nanos played; /* by then */
    int percent;  /* of full speed; 0 is paused */
};

struct playback playback_start(nanos now);
void playback_set_speed(struct playback *playback, nanos now, int percent);
void playback_seek(struct playback *playback, nanos now, int step);
int playback_step(const struct playback *playback, nanos now);
/* When a step that is still to come will show; NEVER while paused. */
nanos playback_time_of(const struct playback *playback, int step);

#endif
