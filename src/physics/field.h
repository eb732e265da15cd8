/* A field is all that an arrow can meet on one throw: bodies and wind. */
#ifndef PHYSICS_FIELD_H
#define PHYSICS_FIELD_H

#include "physics/body.h"

#define WORLD_WIDTH 1600
#define WORLD_HEIGHT 840
#define FIELD_MOST_BODIES 8

struct field {
    int count;
    struct body bodies[FIELD_MOST_BODIES];
    int wind;          /* added to the x velocity each step, as `fixed` */
    struct swing gust; /* added to `wind`; its reach is in wind's units */
    int step;          /* how far swings and gusts have run at the release */
};

/* Makes a field with one plain pot on the floor. */
struct field field_with_pot(int x);
/* Returns false if the field is full. */
bool field_add(struct field *field, struct body body);
/* Compares two fields, ignoring their steps. */
bool field_equal(const struct field *a, const struct field *b);
/* Returns NULL only if the field has no pot. */
const struct pot *field_nearest_pot(const struct field *field, fixed x);
/* The nearest pot that is not a decoy, or NULL. */
const struct body *field_nearest_target(const struct field *field, fixed x);
/* Whether any pot other than a decoy has ears. */
bool field_has_ears(const struct field *field);
/* Returns a mask in which bit i is set if body i is of this kind. */
unsigned field_bodies_of(const struct field *field, enum body_kind kind);
/* The wind at a step, including the gust. */
int field_wind_at(const struct field *field, int step);
/* The period in steps that all swings and gusts share, or 0 if none. */
int field_period(const struct field *field);
/* Copies the field to another step, which may lie outside the period. */
struct field field_at(const struct field *field, int step);
/* The height of the lowest rafters, or 0 if there are none. */
int field_ceiling(const struct field *field);

/* Finds the first edge that the tip crosses. A tie goes to the earlier body.
 * `flight_step` counts from the release, and is added to the field's `step`. */
bool field_first_crossing(const struct field *field, int flight_step,
                          struct vec from, struct vec to,
                          struct crossing *crossing);

/* Returns a mask of the bodies that the move threads; see enum threading. */
unsigned field_threaded(const struct field *field, int flight_step,
                        struct vec from, struct vec to);

#endif
