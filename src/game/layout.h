/* Where each arrow of a match is thrown. The rules make one from a seed. */
#ifndef GAME_LAYOUT_H
#define GAME_LAYOUT_H

#include "physics/field.h"

#define ROUNDS 3
#define ARROWS_PER_ROUND 4
#define ARROWS (ROUNDS * ARROWS_PER_ROUND)
/* One point of wind, as the player is told it. */
#define WIND_STEP 10

/* The most that --seed takes; the dailies' seeds lie past it. */
#define LARGEST_SEED UINT32_MAX

enum venue { VENUE_ROOM, VENUE_HALL, VENUE_COURTYARD, VENUES };

struct round {
    enum venue venue;
    bool windy; /* so that a calm is worth telling too */
};

struct layout {
    struct round rounds[ROUNDS];
    struct field fields[ARROWS];
};

/* Past every seed that --seed takes, so that it cannot rehearse a daily. */
int64_t layout_daily_seed(int day);

#endif
