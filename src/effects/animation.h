/* Tracks which phase of a throw is showing, and how far it has got. */
#ifndef EFFECTS_ANIMATION_H
#define EFFECTS_ANIMATION_H

#include "effects/playback.h"
#include "physics/trajectory.h"

enum phase {
    PHASE_AIMING,
    PHASE_WINDING_UP, /* aiming a computer's or a recorded throw */
    PHASE_FLYING,
    PHASE_RESULT,
};

struct animation {
    enum phase phase;
    struct playback clock;
    int step, steps; /* of this phase, 60 a second; aiming has no end */
    int pace;        /* the chosen speed, in per cent; 0 is paused */
    int slow_motion; /* a further change of speed, in per cent */
    struct trajectory trajectory;
};

void animation_enter(struct animation *animation, enum phase phase, int steps,
                     nanos now);
void animation_launch(struct animation *animation, struct launch launch,
                      const struct field *field, nanos now);
/* Returns true once the phase has run to its end. */
bool animation_advance(struct animation *animation, nanos now);
void animation_set_pace(struct animation *animation, int percent, nanos now);
/* Slows the rest of this phase to a percentage of the pace. */
void animation_set_slow_motion(struct animation *animation, int percent,
                               nanos now);
/* Moves on as if the phase had begun this many steps ago. */
void animation_catch_up(struct animation *animation, int steps, nanos now);
/* Jumps to the phase's end, which the next animation_advance() reports. */
void animation_skip(struct animation *animation, nanos now);
/* Returns when the next step is due, or NEVER while paused. */
nanos animation_deadline(const struct animation *animation);

#endif
