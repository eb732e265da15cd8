/* Everything that an arrow can meet on one throw: bodies, at a step. */
#ifndef PHYSICS_FIELD_H
#define PHYSICS_FIELD_H

#include "physics/body.h"

#define WORLD_WIDTH 1600
#define WORLD_HEIGHT 840
#define FIELD_MOST_BODIES 8

struct field {
    int count;
    struct body bodies[FIELD_MOST_BODIES];
    int wind;          /* ten-thousandths added to vx each step */
    struct swing gust; /* how much more or less than that */
    int step;          /* of the bodies' motion, as the arrow leaves the hand */
};

/* One plain pot on the floor, and nothing else. */
struct field field_with_pot(int x);
/* False if the field is full. */
bool field_add(struct field *field, struct body body);
/* At whatever steps they are. */
bool field_equal(const struct field *a, const struct field *b);
/* NULL only if there is no pot. */
const struct pot *field_nearest_pot(const struct field *field, fixed x);
/* The same among those that are no decoys, as a body. */
const struct body *field_nearest_target(const struct field *field, fixed x);
/* Whether a pot that is no decoy has ears. */
bool field_has_ears(const struct field *field);
/* A bit for each body of this kind, by its place. */
unsigned field_bodies_of(const struct field *field, enum body_kind kind);
/* With the gust, at a step of the motion. */
int field_wind_at(const struct field *field, int step);
/* All that moves has this one period, in steps; 0 if nothing does. */
int field_period(const struct field *field);
/* The same field at another step, which may lie outside the period. */
struct field field_at(const struct field *field, int step);
/* The height of the lowest rafters, or 0. */
int field_ceiling(const struct field *field);

/*
 * What the tip meets first in a flight's step, counted from 1. Of two bodies at
 * once, it is the first listed.
 */
bool field_first_crossing(const struct field *field, int flight_step,
                          struct vec from, struct vec to,
                          struct crossing *crossing);

/* A bit for each gate and ring that such a move threads. */
unsigned field_threaded(const struct field *field, int flight_step,
                        struct vec from, struct vec to);

#endif
