/* From a seed to the three venues of a match. Part of the rules' version. */
#ifndef GAME_LAYOUT_H
#define GAME_LAYOUT_H

#include "physics/field.h"

#define ARROWS_PER_ROUND 4
#define ARROWS 12
/* One point of wind, as the player is told it. */
#define WIND_STEP 10

/* The most that --seed takes; the dailies' seeds lie past it. */
#define LARGEST_SEED UINT32_MAX

enum venue { VENUE_ROOM, VENUE_HALL, VENUE_COURTYARD, VENUES };

_Static_assert(ARROWS == VENUES * ARROWS_PER_ROUND, "a round in each venue");

/* least, least + step, ... most. All zero is always 0. */
struct choice {
    int least, most, step;
};

/* Few enough choices that a test can win on every one. */
struct venue_plan {
    const char *name;
    struct choice pot_x, stand, rafters, screen_x, screen_height, wind;
};

extern const struct venue_plan venue_plans[VENUES];

struct layout {
    struct field fields[ARROWS];
};

struct layout layout_from_seed(int64_t seed);
/* Past every seed that --seed takes, so that it cannot rehearse a daily. */
int64_t layout_daily_seed(int day);

#endif
