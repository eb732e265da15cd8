/* Random numbers and smooth noise for scenery. A seed always gives the same. */
#ifndef PAINTING_NOISE_H
#define PAINTING_NOISE_H

#include "rules/rng.h"

/* Gives each numbered part of a thing its own random numbers, so that it looks
 * the same whichever other parts are in sight. */
struct rng rng_of_part(uint32_t seed, int part);
double rng_real(struct rng *rng, double least, double most);
/* Draws a random number, to use as the seed of something else. */
uint32_t rng_seed(struct rng *rng);
/* Returns a value that wanders smoothly between -1 and 1 as `place` grows. It
 * changes direction about once for each 1 that is added to `place`. */
double noise_at(uint32_t seed, double place);

#endif
