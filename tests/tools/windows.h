/* Measuring release windows, for the tools that make and check rounds. */
#ifndef TESTS_TOOLS_WINDOWS_H
#define TESTS_TOOLS_WINDOWS_H

#include "rules/band.h"
#include "rules/rules2.h"

/* A run of this many steps is over 200 ms. */
#define TOO_WIDE_STEPS 13

/* Of the moments of pressing, `every` steps apart, the share with a window this
 * wide at the mouth. */
int windows_percent(const struct field *field, int angle_tenths, int steps,
                    int every);
/* Whether some angle and moment, each tried so far apart, has one this wide for
 * either call. */
bool windows_reach(const struct field *field, int steps, int every_tenths,
                   int every_steps);

#endif
