/* A model of a player at the tap-along test. */
#ifndef TESTS_TAPPER_H
#define TESTS_TAPPER_H

#include "support/terminal.h"

/*
 * From the test's first screen to its result, which is returned: the lag in
 * milliseconds, or -1. It watches the balls come, and taps as each reaches the
 * mark, early or late by up to `error`.
 */
int tap_along(struct terminal *terminal, nanos error, struct rng *rng);

#endif
