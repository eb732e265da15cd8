/* Rules 1: a round each in the room, the hall and the courtyard. Frozen. */
#ifndef RULES_RULES1_H
#define RULES_RULES1_H

#include "rules/rules.h"

/* A choice is one of least, least + step, ... most. A zeroed one gives 0. */
struct choice {
    int least, most, step;
};

/* A plan has few enough choices that a test can win on every one. */
struct round_plan {
    enum venue venue;
    struct choice pot_x, stand, rafters, screen_x, screen_height, wind;
};

extern const struct rules rules1;
extern const struct round_plan rules1_plans[ROUNDS];

#endif
