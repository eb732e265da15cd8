/* How an arrow looks: in the hand, in flight, and coming to rest. */
#ifndef VIEW_ARROW_H
#define VIEW_ARROW_H

#include "physics/trajectory.h"
#include "view/canvas.h"

struct pose {
    struct point tip;
    double heading; /* radians, anticlockwise from the right */
};

struct pose pose_in_hand(int angle_tenths);
/* The spin after a bounce is only drawn, and no part of the flight. */
struct pose pose_in_flight(const struct trajectory *trajectory, int step);
/* Where it stays. `number` fans out the arrows that share the pot. */
struct pose pose_at_rest(const struct flight *flight, const struct field *field,
                         int number);
/* Eases from one to the other as `part` goes from 0 to 1. */
struct pose pose_between(struct pose from, struct pose to, double part);

void arrow_draw(struct canvas *canvas, struct pose pose, int seat, bool spent);
/* Sparks that fly up from a point as `part` goes from 0 to 1. */
void sparks_draw(struct canvas *canvas, struct point from, int count,
                 double reach, double part, enum ink ink);

#endif
