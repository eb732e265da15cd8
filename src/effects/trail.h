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
        int32_t x, y; /* in the world, as `fixed` */
    } dots[TRAIL_DOTS];
};

/* The new trail replaces the old dot by dot, which keeps each frame small. */
void trail_follow(struct trail *trail, const struct trajectory *trajectory,
                  int step);
void trail_draw(struct canvas *canvas, const struct trail *trail);

#endif
