/* How an arrow looks: in the hand, in flight, and coming to rest. */
#ifndef PAINT_ARROW_H
#define PAINT_ARROW_H

#include "paint/paint.h"
#include "physics/trajectory.h"

struct pose {
    struct point tip;
    double heading; /* radians, anticlockwise from the right */
};

struct pose pose_in_hand(int angle_tenths);
/* The spin after a bounce is only drawn, and no part of the flight. */
struct pose pose_in_flight(const struct trajectory *trajectory, int step);
/* Where it stays; in a pot, as if that were at rest. `number` fans out the
 * arrows that share it. */
struct pose pose_at_rest(const struct flight *flight,
                         const struct field *released, int number);
/* Eases from one to the other as `part` goes from 0 to 1. */
struct pose pose_between(struct pose from, struct pose to, double part);

/* A spent one is dim, and one in the pot passes behind the pot's front.
 * Another's is all in their colour. */
enum arrow_state { ARROW_LIVE, ARROW_IN_POT, ARROW_SPENT, ARROW_OF_ANOTHER };

/* Solid on a surface, or in lines if `paint` is NULL. */
void arrow_draw(struct canvas *canvas, struct surface *paint, struct pose pose,
                int seat, enum arrow_state state);

#endif
