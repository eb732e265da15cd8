/* Version 1 of the rules: a round each in the room, the hall and the courtyard.
 * Stored games depend on it, so it must never change. */
#ifndef RULES_RULES1_H
#define RULES_RULES1_H

#include "rules/rules.h"

/* The seed picks one of least, least + step, ... most. A zeroed choice always
 * gives 0. */
struct choice {
    int least, most, step;
};

/* The layouts that a round may have, which are few enough for a test to win on
 * each. `stand` is the height of the pot's stand, and the screen is an
 * obstacle. Rafters or a screen of height 0 are left out. */
struct round_plan {
    enum venue venue;
    struct choice pot_x, stand, rafters, screen_x, screen_height, wind;
};

extern const struct rules rules1;
extern const struct round_plan rules1_plans[ROUNDS];

#endif
