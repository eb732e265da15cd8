/* Where the pot stands in the endless game. */
#ifndef GAME_CLASSIC_H
#define GAME_CLASSIC_H

#include "base/decimal.h"
#include "game/rng.h"

#define CLASSIC_FIRST_POT 1000

extern const struct quantity pot_quantity;

/* A place within reach, plainly apart from the last. */
int classic_next_pot(struct rng *rng, int last_x);

#endif
