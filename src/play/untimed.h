/* For those who cannot time a release: the power is set, and then thrown. */
#ifndef PLAY_UNTIMED_H
#define PLAY_UNTIMED_H

#include "paint/viewport.h"
#include "rules/meter.h"
#include "term/event.h"

/* The middle of the meter. */
int untimed_first_power(const struct meter *meter);
/* A key for the power, or a press on the meter. False for any other event. */
bool untimed_set_power(int *power_hundredths, const struct meter *meter,
                       const struct event *event,
                       const struct viewport *viewport);

#endif
