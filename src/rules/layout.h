/* A layout holds the field for each arrow of a match. It comes from a seed. */
#ifndef RULES_LAYOUT_H
#define RULES_LAYOUT_H

#include "physics/field.h"

#define ROUNDS 3
#define ARROWS_PER_ROUND 4
#define ARROWS (ROUNDS * ARROWS_PER_ROUND)
/* The player is shown the wind in units of this size. */
#define WIND_STEP 10

/* --seed stops here, so that it cannot be used to rehearse a daily. */
#define LARGEST_SEED UINT32_MAX
#define DAILY_SEEDS INT64_C(10000000000) /* + YYYYMMDD is a daily's seed */
#define LARGEST_RECORDED_SEED INT64_C(99999999999)

enum venue {
    VENUE_ROOM,
    VENUE_HALL,
    VENUE_COURTYARD,
    VENUE_GROVE,
    VENUE_TEMPLE,
    VENUE_STREET,
    VENUE_LAKE,
    VENUES
};

/* A twist is a round's special difficulty. rules2.h relies on this order. */
enum twist {
    TWIST_DISTANCE,
    TWIST_HEIGHT,
    TWIST_NARROW,
    TWIST_POTS,
    TWIST_RAFTERS,
    TWIST_SCREEN, /* a standing screen, as an obstacle */
    TWIST_WIND,
    TWIST_GUSTS,
    TWIST_GATE,
    TWIST_GONG,
    TWIST_DRUM,
    TWIST_LANTERNS,
    TWIST_SWING,
    TWISTS
};

struct round {
    enum venue venue;
    bool windy; /* the wind is shown, even when it drops to 0 */
    /* These two are set only under rules that have twists. */
    enum twist twist;
    int best_angle_tenths; /* the most forgiving angle */
};

struct layout {
    struct round rounds[ROUNDS];
    struct field fields[ARROWS];
};

/* A daily's seed is its mode's `daily_seeds` plus YYYYMMDD. Returns the day
 * that has this seed, or -1. Rules 2 lay the main daily out by its weekday. */
int layout_day_of_seed(int64_t seed, int64_t daily_seeds);

#endif
