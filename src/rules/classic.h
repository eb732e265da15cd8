/* The power meter and the pot's place in the endless game, `touhu classic`. */
#ifndef RULES_CLASSIC_H
#define RULES_CLASSIC_H

#include "base/decimal.h"
#include "rules/meter.h"
#include "rules/rng.h"

#define CLASSIC_FIRST_POT 1000 /* the pot's x at the start, in world units */
/* Given instead of a fixed x, this asks for a pot that moves after each hit. */
#define MOVING_POT 0

extern const struct meter classic_meter;
extern const struct quantity pot_quantity; /* the limits of --pot's x */

/* Picks the pot's next x at random: within reach, and visibly different from
 * `last_x`. */
int classic_next_pot(struct rng *rng, int last_x);

#endif
