/* For those who cannot time a release: the power is set, and then thrown. */
#ifndef THROW_UNTIMED_H
#define THROW_UNTIMED_H

#include "game/meter.h"
#include "term/event.h"
#include "view/viewport.h"

/* The middle of the meter. */
int untimed_first_power(const struct meter *meter);
/* A key for the power, or a press on the meter. False for any other event. */
bool untimed_set_power(int *power_hundredths, const struct meter *meter,
                       const struct event *event,
                       const struct viewport *viewport);

#endif
