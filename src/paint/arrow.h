/* Places and draws an arrow: in the hand, in flight, and at rest. */
#ifndef PAINT_ARROW_H
#define PAINT_ARROW_H

#include "paint/paint.h"
#include "physics/trajectory.h"

struct pose {
    struct point tip;
    double heading; /* radians, anticlockwise from the right */
};

struct pose pose_in_hand(int angle_tenths);
/* The pose at a step (1/60 s) of a flight. After a bounce the arrow is shown
 * spinning, which has no effect on its path. */
struct pose pose_in_flight(const struct trajectory *trajectory, int step);
/* Where an arrow stays, ignoring a pot's swing. `released` has the pots as they
 * were at the throw. `number` counts the arrows already there, to fan them
 * out. */
struct pose pose_at_rest(const struct flight *flight,
                         const struct field *released, int number);
/* Eases from one pose to the other as `part` goes from 0 to 1. */
struct pose pose_between(struct pose from, struct pose to, double part);

enum arrow_state {
    ARROW_LIVE,      /* in the hand or in the air */
    ARROW_IN_POT,    /* it passes behind the pot's front */
    ARROW_SPENT,     /* it lies outside any pot, and is dim */
    ARROW_OF_ANOTHER /* another player's at a banquet, all in their colour */
};

/* Paints player `seat`'s arrow, or draws it in lines if `paint` is NULL. */
void arrow_draw(struct canvas *canvas, struct surface *paint, struct pose pose,
                int seat, enum arrow_state state);

#endif
