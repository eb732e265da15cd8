/* Where each arrow of a match is thrown. The rules make one from a seed. */
#ifndef RULES_LAYOUT_H
#define RULES_LAYOUT_H

#include "physics/field.h"

#define ROUNDS 3
#define ARROWS_PER_ROUND 4
#define ARROWS (ROUNDS * ARROWS_PER_ROUND)
/* One point of wind, as the player is told it. */
#define WIND_STEP 10

/* The largest number that --seed takes; the dailies' seeds lie past it. */
#define LARGEST_SEED UINT32_MAX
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

/* What a round is about. The order is part of rules 2. */
enum twist {
    TWIST_DISTANCE,
    TWIST_HEIGHT,
    TWIST_NARROW,
    TWIST_POTS,
    TWIST_RAFTERS,
    TWIST_SCREEN,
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
    bool windy; /* so that a calm is worth telling too */
    /* Only under rules that have twists. */
    enum twist twist;
    int best_angle_tenths;
};

struct layout {
    struct round rounds[ROUNDS];
    struct field fields[ARROWS];
};

/* Past every number that --seed takes, so that none can rehearse a daily. */
int64_t layout_daily_seed(int day);
/* -1 if the seed is no daily's. */
int layout_day_of_seed(int64_t seed);

#endif
