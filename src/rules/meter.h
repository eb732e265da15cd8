/* The power meter: which power each step of a charge gives. */
#ifndef RULES_METER_H
#define RULES_METER_H

#include <stdbool.h>

struct meter {
    int start, rate; /* hundredths, and hundredths a step */
    bool fumbles;    /* when it runs over the top; otherwise it stays full */
    bool instant;    /* it is set by hand, so nothing moves on while it rises */
};

int meter_power(const struct meter *meter, int step);
/* The first step that gives this power or more. */
int meter_step(const struct meter *meter, int power_hundredths);
/* The step where it stops: at full power, or one past that if it fumbles. */
int meter_last_step(const struct meter *meter);

#endif
