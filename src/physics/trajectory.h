/* A whole flight, computed once, with every step kept to be played back. */
#ifndef PHYSICS_TRAJECTORY_H
#define PHYSICS_TRAJECTORY_H

#include "physics/flight.h"

/* One step. Its `fixed` values are narrowed, since a flight has hundreds. */
struct trajectory_step {
    int32_t tip_x, tip_y;
    int32_t ahead_x, ahead_y; /* from the arrow's centre to its tip */
    int32_t speed;            /* per step */
    int16_t since_bank;       /* steps since it hit a gong or drumhead, or -1 */
    uint16_t threaded;        /* a mask of the bodies threaded so far */
};

struct trajectory {
    struct flight end; /* the last state; `steps` is filled up to end.steps */
    struct trajectory_step steps[LONGEST_FLIGHT_STEPS + 1];
};

void trajectory_compute(struct trajectory *trajectory, struct launch launch,
                        const struct field *field);
/* Where the tip is at a step. From the last step on, it is where it ended. */
struct vec trajectory_tip(const struct trajectory *trajectory, int step);
/* The steps from the first bounce to `step`, or -1 before that bounce. */
int trajectory_since_bounce(const struct trajectory *trajectory, int step);

#endif
