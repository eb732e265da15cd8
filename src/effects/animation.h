/* Tracks which phase of a throw is showing, and how far it has got. */
#ifndef EFFECTS_ANIMATION_H
#define EFFECTS_ANIMATION_H

#include "base/nanos.h"
#include "physics/trajectory.h"

#define FULL_SPEED 100 /* per cent */

enum phase {
    PHASE_AIMING,
    PHASE_WINDING_UP, /* aiming a computer's or a recorded throw */
    PHASE_FLYING,
    PHASE_RESULT,
};

struct animation {
    enum phase phase;
    nanos since, played; /* at the time `since`, this much had been played */
    int step, steps;     /* of this phase, 60 a second; aiming has no end */
    int pace;            /* the chosen speed, in per cent; 0 is paused */
    int slow_motion;     /* a further change of speed, in per cent */
    struct trajectory trajectory;
};

void animation_enter(struct animation *animation, enum phase phase, int steps,
                     nanos now);
void animation_launch(struct animation *animation, struct launch launch,
                      const struct field *field, nanos now);
/* Returns true once the phase has run to its end. */
bool animation_advance(struct animation *animation, nanos now);
void animation_set_speed(struct animation *animation, int pace, int slow_motion,
                         nanos now);
/* Jumps to a step of this phase, which the next animation_advance() shows. */
void animation_seek(struct animation *animation, int step, nanos now);
/* Returns when the next step is due, or NEVER while paused. */
nanos animation_deadline(const struct animation *animation);

#endif
