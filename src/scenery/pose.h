/* Where an arrow is shown: in the hand, in flight, and at rest. */
#ifndef SCENERY_POSE_H
#define SCENERY_POSE_H

#include "paint/viewport.h"
#include "physics/trajectory.h"

struct pose {
    struct point tip;
    double heading; /* radians, anticlockwise from the right */
};

/* Returns the point that is `back` world units (see paint/viewport.h) behind
 * the arrow's tip, and `aside` to its left. */
struct point pose_point(struct pose pose, double back, double aside);
/* The pose in the thrower's hand, aimed at an angle in tenths of a degree. */
struct pose pose_in_hand(int angle_tenths, const struct field *field);
/* The pose at a step (1/60 s) of a flight. After a bounce the arrow is shown
 * spinning, which has no effect on its path. */
struct pose pose_in_flight(const struct trajectory *trajectory, int step);
/*
 * The pose in which an arrow comes to rest, ignoring a pot's swing. `released`
 * is the pots and obstacles as they were at the throw. `number` counts the
 * arrows already there, so that they fan out.
 */
struct pose pose_at_rest(const struct flight *flight,
                         const struct field *released, int number);
/* Whether the arrow comes to rest out of sight: it flew into water, or fell
 * there from what it struck. */
bool pose_is_under_water(const struct flight *flight,
                         const struct field *released);
/* Eases from one pose to the other as `part` goes from 0 to 1. */
struct pose pose_between(struct pose from, struct pose to, double part);

#endif
