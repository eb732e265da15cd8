/* An arrow's whole flight, with every step (1/60 s) kept for the animation. */
#ifndef PHYSICS_TRAJECTORY_H
#define PHYSICS_TRAJECTORY_H

#include "physics/flight.h"

/* The arrow at one step. Lengths are `fixed` (physics/fixed.h), in 32 bits to
 * save memory. */
struct trajectory_step {
    int32_t tip_x, tip_y;
    int32_t ahead_x, ahead_y; /* from the arrow's centre to its tip */
    int32_t speed;            /* the distance flown in one step */
    int16_t since_bank; /* steps since it bounced off a gong or drum, or -1 */
    /* Bit i is set once it has flown through the field's body i, a gate or a
     * ring. */
    uint16_t threaded;
};

struct trajectory {
    /* The flight's final state. end.steps is the last index used in `steps`. */
    struct flight end;
    struct trajectory_step steps[LONGEST_FLIGHT_STEPS + 1];
};

void trajectory_compute(struct trajectory *trajectory, struct launch launch,
                        const struct field *field);
/* Returns the tip's position at a step, or its last position if the flight has
 * ended by then. */
struct vec trajectory_tip(const struct trajectory *trajectory, int step);
/* Returns the steps from the first bounce to `step`, or -1 if none has happened
 * by then. Bounces off a gong or a drum do not count. */
int trajectory_since_bounce(const struct trajectory *trajectory, int step);

#endif
