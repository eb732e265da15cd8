/* `touhu classic`, the endless game: its meter, and where its pot stands. */
#ifndef RULES_CLASSIC_H
#define RULES_CLASSIC_H

#include "base/decimal.h"
#include "rules/meter.h"
#include "rules/rng.h"

#define CLASSIC_FIRST_POT 1000 /* an x, in world units */
/* As a pot's x, this asks for a pot that moves after each hit. */
#define MOVING_POT 0

extern const struct meter classic_meter;
extern const struct quantity pot_quantity; /* the x that --pot takes */

/* Picks the pot's next x: within reach, and plainly apart from the last. */
int classic_next_pot(struct rng *rng, int last_x);

#endif
