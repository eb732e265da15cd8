/* Where an arrow is shown: in the hand, in flight, and at rest. */
#ifndef SCENERY_POSE_H
#define SCENERY_POSE_H

#include "paint/viewport.h"
#include "physics/trajectory.h"

struct pose {
    struct point tip;
    double heading; /* radians, anticlockwise from the right */
};

/* A point on the arrow: `back` from its tip, and `aside` to its left. */
struct point pose_point(struct pose pose, double back, double aside);
struct pose pose_in_hand(int angle_tenths);
/* The spin after a bounce is only drawn: the physics knows nothing of it. */
struct pose pose_in_flight(const struct trajectory *trajectory, int step);
/* Where an arrow stays, ignoring a pot's swing. `released` is the field as the
 * arrow left the hand. `number` counts earlier arrows, so that they fan out. */
struct pose pose_at_rest(const struct flight *flight,
                         const struct field *released, int number);
/* Eases from one pose to the other as `part` goes from 0 to 1. */
struct pose pose_between(struct pose from, struct pose to, double part);

#endif
