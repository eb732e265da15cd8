/* The power meter and the pot's place in the endless game, `touhu classic`. */
#ifndef RULES_CLASSIC_H
#define RULES_CLASSIC_H

#include "base/decimal.h"
#include "rules/meter.h"
#include "rules/rng.h"

/* The pot's x at the start, in a world that is 1600 units wide. */
#define CLASSIC_FIRST_POT 1000
/* Given instead of a fixed x, this asks for a pot that moves after each hit. */
#define MOVING_POT 0

extern const struct meter classic_meter;
/* The limits of the x that the option --pot gives. */
extern const struct quantity pot_quantity;

/* Picks the pot's next x at random: a multiple of 10 from 750 to 1240, and at
 * least 80 away from `last_x`. */
int classic_next_pot(struct rng *rng, int last_x);

#endif
