/* A plan says what a station should be about, and how hard it should be. */
#ifndef TESTS_TOOLS_MAKER_PLAN_H
#define TESTS_TOOLS_MAKER_PLAN_H

#include "rules/rng.h"
#include "rules/rules3_table.h"

/* The thing that marks the fine way in the picture. */
enum prize { EAR, FAR_POT, RING, ARCH, GONG, DRUM, TURTLE };

/* A plan's ideas are a set of these bits. */
enum idea {
    HIGH_THROWER = 1 << 0,
    LAKE = 1 << 1,
    /* With none of these three, the pot floats or stands on the floor. */
    ON_PEDESTAL = 1 << 2,
    ON_CRAG = 1 << 3,
    ON_CLIFF = 1 << 4,
    OVER_CRAG = 1 << 5,
    OVER_SCREEN = 1 << 6,
    UNDER_ROCK = 1 << 7,
    UNDER_CANOPY = 1 << 8,
    UNDER_RAFTERS = 1 << 9,
    THROUGH_GAP = 1 << 10, /* between a crag and an overhang */
    THROUGH_GATE = 1 << 11,
    THROUGH_ARCH = 1 << 12,
    PAST_LANTERN = 1 << 13,
    WIND = 1 << 14,
    GUSTS = 1 << 15,
    SWINGING = 1 << 16, /* the prize or the pot swings, or drifts on water */
};

#define IDEAS 17
#define PERCHES (ON_PEDESTAL | ON_CRAG | ON_CLIFF)
#define HURDLES (OVER_CRAG | OVER_SCREEN)
#define ROOFS (UNDER_ROCK | UNDER_CANOPY)

struct plan {
    enum venue venue;
    enum prize prize;
    unsigned ideas;
    int windows[CALLS]; /* the widest, in steps of the meter */
    int least_x;        /* the pot stands at least this far to the right */
    bool forbids_45;    /* no throw at the starting angle may land */
};

/* Plans are drawn afresh when one proves hard to meet, and `failures` counts
 * those before. `dealt` is a seed that stays the same for the whole stage, so
 * that its prizes stay mixed. */
struct plan plan_station(int stage, int place, uint64_t dealt, int failures,
                         struct rng *rng);
struct plan plan_round(int day, int round, int failures, struct rng *rng);
/* The twist and the level of a round in the calendar of rules 3. */
enum twist plan_twist(int day, int round);
int plan_level(int day, int round);

#endif
