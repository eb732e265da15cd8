/* Version 1 of the rules: a round each in the room, the hall and the courtyard,
 * which are venues (backgrounds). Stored games depend on it, so it must never
 * change. */
#ifndef RULES_RULES1_H
#define RULES_RULES1_H

#include "rules/rules.h"

/* A range from which the match's seed picks one of least, least + step, ...
 * most. A zeroed choice always gives 0. */
struct choice {
    int least, most, step;
};

/* The ranges for one round. They are small enough for a test to check that the
 * pot can be hit in every combination. `stand` is the height of the pot's
 * pedestal, `rafters` that of the ceiling, and the screen is a folding screen
 * in the way. Rafters or a screen of height 0 are left out. physics/field.h has
 * the units of length and of wind. */
struct round_plan {
    enum venue venue;
    struct choice pot_x, stand, rafters, screen_x, screen_height, wind;
};

extern const struct rules rules1;
extern const struct round_plan rules1_plans[ROUNDS];

#endif
