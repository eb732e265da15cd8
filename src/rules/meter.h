/* The power meter, which rises one step every 1/60 s until the player releases
 * the arrow. Power is the arrow's speed, in 1/100 of a world unit per step; the
 * world is 1600 units wide. Full power is FULL_POWER in physics/flight.h. */
#ifndef RULES_METER_H
#define RULES_METER_H

#include <stdbool.h>

struct meter {
    int start, rate; /* the power at step 0, and its rise in each step */
    /* Whether running past full power spoils the throw, which is a "fumble". If
     * not, the meter stays at full power. */
    bool fumbles;
    bool instant; /* the power is set by hand, so its steps take no time */
};

/* Returns the power at a step, in hundredths: 1046 is shown as 10.46. It never
 * exceeds full power. */
int meter_power(const struct meter *meter, int step);
/* Returns the first step that gives this power or more. The power must not
 * exceed full power. */
int meter_step(const struct meter *meter, int power_hundredths);
/* Returns the step of full power or, if `fumbles`, the step after that one. */
int meter_last_step(const struct meter *meter);

#endif
