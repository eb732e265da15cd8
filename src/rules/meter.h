/* The power meter: which power each step of a charge gives. */
#ifndef RULES_METER_H
#define RULES_METER_H

#include <stdbool.h>

struct meter {
    int start, rate; /* in hundredths of power; `rate` is per step */
    bool fumbles;    /* running over the top is a fumble, not full power */
    bool instant;    /* the power is set by hand, so the field stands still */
};

int meter_power(const struct meter *meter, int step);
/* Returns the first step that gives this power or more. */
int meter_step(const struct meter *meter, int power_hundredths);
/* Returns the step of full power, or the one after if the meter fumbles. */
int meter_last_step(const struct meter *meter);

#endif
