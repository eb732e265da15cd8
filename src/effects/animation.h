/* Tracks which phase of a throw is showing, and how far it has got. */
#ifndef EFFECTS_ANIMATION_H
#define EFFECTS_ANIMATION_H

#include "base/nanos.h"
#include "physics/trajectory.h"

#define FULL_SPEED 100 /* per cent */

enum phase {
    PHASE_AIMING,
    PHASE_WINDING_UP, /* the computer, or a replayed player, takes aim */
    PHASE_FLYING,
    PHASE_RESULT, /* the arrow has landed */
};

struct animation {
    enum phase phase;
    nanos since, played; /* `played` is how far the phase had got at `since` */
    int step, steps;     /* the step showing, and the last; 60 make a second */
    int pace; /* the speed that the viewer chose, in per cent; 0 is paused */
    int slow_motion; /* the percentage of `pace` at which this phase runs */
    struct trajectory trajectory;
};

/* Begins a phase that lasts `steps`. PHASE_AIMING has no end, and takes 0. */
void animation_enter(struct animation *animation, enum phase phase, int steps,
                     nanos now);
/* Computes the whole flight, and begins PHASE_FLYING. */
void animation_launch(struct animation *animation, struct launch launch,
                      const struct field *field, nanos now);
/* Moves `step` on to the present. Returns true once the phase has ended. */
bool animation_advance(struct animation *animation, nanos now);
void animation_set_speed(struct animation *animation, int pace, int slow_motion,
                         nanos now);
/* Jumps to a step of this phase, which the next animation_advance() shows. */
void animation_seek(struct animation *animation, int step, nanos now);
/* Returns when the next step is due, or NEVER while paused. */
nanos animation_deadline(const struct animation *animation);

#endif
