/* Everything that an arrow can meet on one throw: bodies, at a step. */
#ifndef PHYSICS_FIELD_H
#define PHYSICS_FIELD_H

#include "physics/body.h"

#define WORLD_WIDTH 1600
#define WORLD_HEIGHT 840
#define FIELD_MOST_BODIES 6

struct field {
    int count;
    struct body bodies[FIELD_MOST_BODIES];
    int wind; /* ten-thousandths added to vx each step */
    int step; /* of the bodies' motion, as the arrow leaves the hand */
};

/* One plain pot on the floor, and nothing else. */
struct field field_with_pot(int x);
/* False if the field is full. */
bool field_add(struct field *field, struct body body);
bool field_equal(const struct field *a, const struct field *b);
/* NULL only if there is no pot. */
const struct pot *field_nearest_pot(const struct field *field, fixed x);
/* The height of the lowest rafters, or 0. */
int field_ceiling(const struct field *field);

/*
 * What the tip meets first in a flight's step, counted from 1. Of two bodies at
 * once, it is the first listed.
 */
bool field_first_crossing(const struct field *field, int flight_step,
                          struct vec from, struct vec to,
                          struct crossing *crossing);

#endif
