/* The flight of one arrow, in steps of 1/60 s, through a field: the wind and
 * the bodies (pots and obstacles). A stored game holds only its throws, which
 * are flown again to score it, so any change to a flight needs a new version of
 * the rules. Lengths are in world units (the world is 1600 wide and 840 high),
 * or in 1/10000 of one where the type is `fixed` or struct vec. */
#ifndef PHYSICS_FLIGHT_H
#define PHYSICS_FLIGHT_H

#include "base/decimal.h"
#include "physics/field.h"

#define GRAVITY (FIXED_ONE / 5) /* taken from the y velocity each step */
#define ARROW_LENGTH 200        /* in world units */
/* The arrow's centre starts at this x, this far above the thrower's feet. */
#define HAND_X 240
#define HAND_Y 240
#define FULL_POWER 1500 /* the greatest `power_hundredths` */
#define LONGEST_FLIGHT_STEPS 600

struct launch {
    int angle_tenths;     /* in tenths of a degree above the horizontal */
    int power_hundredths; /* speed, in 1/100 of a world unit per step */
};

/* How a flight ended. */
enum fate {
    FATE_FLYING, /* it has not ended yet */
    FATE_POT,    /* in the pot's mouth */
    FATE_EAR,    /* in one of the tubes beside the mouth */
    FATE_FLOOR,
    FATE_OUT,     /* over the top of the world, or off its side */
    FATE_RAFTERS, /* against the ceiling */
    FATE_STUCK,   /* in something soft */
    FATE_RESTING, /* lying on something, or LONGEST_FLIGHT_STEPS passed */
    FATE_CAUGHT,  /* bounced back out of the mouth, for the thrower to catch */
    FATE_DECOY,   /* in a pot that is not the one to hit */
    FATE_SUNK,    /* in water */
    FATES
};

/* The route that an arrow took. */
struct course {
    /* The index in the field of the body that it went into or stuck in. It is 0
     * after any other ending. */
    int body;
    int banks;         /* how often it bounced off a gong, a drum or a turtle */
    unsigned threaded; /* bit i: it flew through body i, such as a ring */
};

struct flight {
    struct vec centre, tip;
    struct vec velocity; /* per step */
    int steps;
    struct course course;
    int bounces;                  /* those that are not banks */
    struct crossing first_bounce; /* set only if bounces > 0 */
    int first_bounce_step;
    enum fate fate;
    struct vec end; /* where the tip was at the moment that the flight ended */
};

/* The limits of a launch's angle and power, for reading them from text. */
extern const struct quantity angle_quantity, power_quantity;

/* Returns where the arrow's centre starts. */
struct vec flight_hand(const struct field *field);
/* Returns the arrow as it leaves the hand, before its first step. */
struct flight flight_launch(struct launch launch, const struct field *field);
/* Moves the arrow on by one step, after applying gravity and wind. Does nothing
 * once the flight has ended. */
void flight_step(struct flight *flight, const struct field *field);
/* Computes a whole flight, and returns its last state. */
struct flight flight_throw(struct launch launch, const struct field *field);

/* Whether the arrow ended in any opening of any pot. */
static inline bool
flight_went_in(const struct flight *flight)
{
    return flight->fate == FATE_POT || flight->fate == FATE_EAR ||
           flight->fate == FATE_DECOY;
}

/* Whether the arrow's first bounce, not counting gongs and drums, was off the
 * top of a pot. */
static inline bool
flight_touched_rim(const struct flight *flight)
{
    return flight->bounces > 0 &&
           flight->first_bounce.edge.material != MATERIAL_BODY;
}

#endif
