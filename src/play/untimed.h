/* Sets the power in untimed play, where no release has to be timed. */
#ifndef PLAY_UNTIMED_H
#define PLAY_UNTIMED_H

#include "paint/viewport.h"
#include "rules/meter.h"
#include "term/event.h"

/* Returns the power at the middle of the meter. */
int untimed_first_power(const struct meter *meter);
/* Takes a power key, or a press on the meter. False for any other event. */
bool untimed_set_power(int *power_hundredths, const struct meter *meter,
                       const struct event *event,
                       const struct viewport *viewport);

#endif
