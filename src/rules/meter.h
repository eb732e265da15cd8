/* The power meter: which power each step (1/60 s) of a charge gives. */
#ifndef RULES_METER_H
#define RULES_METER_H

#include <stdbool.h>

struct meter {
    int start, rate; /* in hundredths of power; `rate` is per step */
    bool fumbles;    /* running past full power loses the throw */
    bool instant;    /* untimed play: the field stands still in a charge */
};

int meter_power(const struct meter *meter, int step);
/* Returns the first step that gives this power or more. */
int meter_step(const struct meter *meter, int power_hundredths);
/* Returns the step of full power, or the one after if the meter fumbles. */
int meter_last_step(const struct meter *meter);

#endif
