/* The dots that a flight leaves in the air, to aim the next one by. */
#ifndef EFFECTS_TRAIL_H
#define EFFECTS_TRAIL_H

#include "paint/canvas.h"
#include "physics/trajectory.h"

#define TRAIL_DOTS 60
#define STEPS_PER_TRAIL_DOT 4

struct trail {
    int count;
    struct {
        /* These are `fixed` world coordinates, narrowed to 32 bits. */
        int32_t x, y;
    } dots[TRAIL_DOTS];
};

/* Lays the dots of the flight up to `step`, at 60 steps a second. They replace
 * the last flight's dots one by one, so that each frame changes little. */
void trail_follow(struct trail *trail, const struct trajectory *trajectory,
                  int step);
void trail_draw(struct canvas *canvas, const struct trail *trail);

#endif
