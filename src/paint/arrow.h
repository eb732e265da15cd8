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
/* The spin after a bounce is only drawn: the physics knows nothing of it. */
struct pose pose_in_flight(const struct trajectory *trajectory, int step);
/* Where an arrow stays, ignoring a pot's swing. `released` is the field as the
 * arrow left the hand. `number` counts earlier arrows, so that they fan out. */
struct pose pose_at_rest(const struct flight *flight,
                         const struct field *released, int number);
/* Eases from one pose to the other as `part` goes from 0 to 1. */
struct pose pose_between(struct pose from, struct pose to, double part);

enum arrow_state {
    ARROW_LIVE,
    ARROW_IN_POT,    /* it passes behind the pot's front */
    ARROW_SPENT,     /* it lies outside any pot, and is dim */
    ARROW_OF_ANOTHER /* a remote player's, all in that seat's colour */
};

/* Paints the arrow, or draws it in lines if `paint` is NULL. */
void arrow_draw(struct canvas *canvas, struct surface *paint, struct pose pose,
                int seat, enum arrow_state state);

#endif
