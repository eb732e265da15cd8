/* A field is all that an arrow can meet on one throw: wind, and bodies (pots
 * and obstacles). Some bodies swing and the wind may gust, in a cycle that is
 * counted in steps of 1/60 s. A decoy is a pot that is not the one to hit. A
 * world unit is the unit of length, in which the world is WORLD_WIDTH wide. */
#ifndef PHYSICS_FIELD_H
#define PHYSICS_FIELD_H

#include "physics/body.h"

#define WORLD_WIDTH 1600
#define WORLD_HEIGHT 840
#define FIELD_MOST_BODIES 8

/* Beside the plain way in, which is a pot's mouth, a field has a harder "fine"
 * way, which is worth more to a player who calls it. */
enum fine_way {
    FINE_EAR,     /* into an ear, a narrow tube beside the mouth */
    FINE_RING,    /* through a ring, and into the mouth */
    FINE_ARCH,    /* likewise through an arch */
    FINE_BANK,    /* likewise off a gong, a drum or a turtle */
    FINE_FAR_POT, /* into the mouth of the farthest pot */
    FINE_WAYS
};

struct field {
    int count;
    struct body bodies[FIELD_MOST_BODIES];
    int wind; /* added to the x velocity each step, in 1/10000 world unit */
    struct swing gust; /* a cyclic addition to `wind`, in the same unit */
    int step;          /* the step of the cycle at which the arrow is thrown */
    enum fine_way fine_way; /* it changes no flight */
};

/* Makes a field with one pot of the usual shape on the floor, at `x` world
 * units. */
struct field field_with_pot(int x);
/* Returns false if the field is full. */
bool field_add(struct field *field, struct body body);
/* Compares two fields, ignoring their `step` members. */
bool field_equal(const struct field *a, const struct field *b);
/* Returns the pot nearest to `x`, even a decoy, or NULL if there is no pot. */
const struct pot *field_nearest_pot(const struct field *field, fixed x);
/* Returns the pot nearest to `x` that is not a decoy, or NULL. */
const struct body *field_nearest_target(const struct field *field, fixed x);
/* Whether any pot other than a decoy has ears, the tubes beside its mouth. */
bool field_has_ears(const struct field *field);

static inline bool
field_has_fine_way(const struct field *field)
{
    return field->fine_way != FINE_EAR || field_has_ears(field);
}

/* Returns a mask in which bit i is set if body i is of this kind. */
unsigned field_bodies_of(const struct field *field, enum body_kind kind);
/* The wind at a step, including the gust. */
int field_wind_at(const struct field *field, int step);
/* Returns the length of the cycle in steps, which is the longest period of any
 * swing or gust, or 0 if nothing swings or gusts. */
int field_period(const struct field *field);
/* Returns a copy whose `step` is the given one, wrapped into the cycle. */
struct field field_at(const struct field *field, int step);
/* Returns the height of the lowest rafters (a ceiling) in world units, or 0 if
 * there are none. */
int field_ceiling(const struct field *field);
/* The height of the thrower's feet: that of the ledge, or else 0. */
int field_footing(const struct field *field);

/* Finds the first edge that an arrow's tip crosses in the move `flight_step`
 * steps after the throw, or returns false. A tie goes to the earlier body. */
bool field_first_crossing(const struct field *field, int flight_step,
                          struct vec from, struct vec to,
                          struct crossing *crossing);

/* Bit i is set if the move goes through body i, which is a gate or a ring. */
unsigned field_threaded(const struct field *field, int flight_step,
                        struct vec from, struct vec to);

#endif
