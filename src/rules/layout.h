/* Where each arrow of a match is thrown. The rules make one from a seed. */
#ifndef RULES_LAYOUT_H
#define RULES_LAYOUT_H

#include "physics/field.h"

#define ROUNDS 3
#define ARROWS_PER_ROUND 4
#define ARROWS (ROUNDS * ARROWS_PER_ROUND)
/* One point of wind, as the player is told it. */
#define WIND_STEP 10

/* --seed takes no larger number, so that it cannot be used to rehearse a daily.
 */
#define LARGEST_SEED UINT32_MAX
#define DAILY_SEEDS INT64_C(10000000000)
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

/* The day whose daily has this seed, or -1. Rules 2 lay a daily out by its
 * weekday. */
int layout_day_of_seed(int64_t seed);

#endif
