/* A whole flight, computed once, with every step kept to be played back. */
#ifndef PHYSICS_TRAJECTORY_H
#define PHYSICS_TRAJECTORY_H

#include "physics/flight.h"

/* As `fixed`, but narrow: a flight can have hundreds. */
struct trajectory_step {
    int32_t tip_x, tip_y;
    int32_t ahead_x, ahead_y; /* from the arrow's centre to its tip */
    int32_t speed;
    int16_t since_bank; /* steps; -1 before the first */
    uint16_t threaded;  /* so far */
};

struct trajectory {
    struct flight end;
    struct trajectory_step steps[LONGEST_FLIGHT_STEPS + 1]; /* to end.steps */
};

void trajectory_compute(struct trajectory *trajectory, struct launch launch,
                        const struct field *field);
/* At the last step, this is where it met its fate. */
struct vec trajectory_tip(const struct trajectory *trajectory, int step);
/* How many steps before `step` it first bounced; -1 if it has not yet. */
int trajectory_since_bounce(const struct trajectory *trajectory, int step);

#endif
