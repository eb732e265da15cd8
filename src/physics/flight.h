/*
 * The flight of one arrow. Stored games hold only their inputs, so any change
 * to a flight needs a new version of the rules.
 */
#ifndef PHYSICS_FLIGHT_H
#define PHYSICS_FLIGHT_H

#include "base/decimal.h"
#include "physics/field.h"

#define GRAVITY (FIXED_ONE / 5) /* taken from the y velocity each step */
#define ARROW_LENGTH 200
#define HAND_X 240 /* where the arrow's centre starts, in world units */
#define HAND_Y 240
#define FULL_POWER 1500 /* in hundredths */
#define LONGEST_FLIGHT_STEPS 600

struct launch {
    int angle_tenths;     /* of a degree above the horizontal */
    int power_hundredths; /* the speed, in hundredths of a unit per step */
};

/* How a flight ended. */
enum fate {
    FATE_FLYING,
    FATE_POT, /* in the mouth */
    FATE_EAR,
    FATE_FLOOR,
    FATE_OUT, /* over the top of the world, or off its side */
    FATE_RAFTERS,
    FATE_STUCK,   /* in something soft */
    FATE_RESTING, /* on the pot, or out of time */
    FATE_CAUGHT,  /* sprung back off MATERIAL_BEAD, clear of the pot */
    FATE_DECOY,   /* in any opening of the wrong pot */
    FATES
};

/* The route that an arrow took. */
struct course {
    int body;          /* the index of the body that it went into or stuck in */
    int banks;         /* how often it bounced off a gong or a drum */
    unsigned threaded; /* a mask of the bodies that it threaded */
};

struct flight {
    struct vec centre, tip;
    struct vec velocity; /* per step */
    int steps;
    struct course course;
    int bounces;                  /* not counting the course's `banks` */
    struct crossing first_bounce; /* set only if bounces > 0 */
    int first_bounce_step;
    enum fate fate;
    struct vec end; /* where, within the last step, the tip met its fate */
};

extern const struct quantity angle_quantity, power_quantity;

struct flight flight_launch(struct launch launch);
/* Applies gravity and wind, then moves. Does nothing once the flight ends. */
void flight_step(struct flight *flight, const struct field *field);
/* Computes a whole flight, and returns its last state. */
struct flight flight_throw(struct launch launch, const struct field *field);

static inline bool
flight_went_in(const struct flight *flight)
{
    return flight->fate == FATE_POT || flight->fate == FATE_EAR ||
           flight->fate == FATE_DECOY;
}

static inline bool
flight_touched_rim(const struct flight *flight)
{
    return flight->bounces > 0 &&
           flight->first_bounce.edge.material != MATERIAL_BODY;
}

#endif
