/* The irregularity of nature, the same from the same seed. */
#ifndef PAINTING_NOISE_H
#define PAINTING_NOISE_H

#include "rules/rng.h"

/* Gives each numbered part of a thing its own random numbers, so that it looks
 * the same whichever other parts are in sight. */
struct rng rng_of_part(uint32_t seed, int part);
double rng_real(struct rng *rng, double least, double most);
uint32_t rng_seed(struct rng *rng);
/* Wanders smoothly between -1 and 1, and turns about once in each unit. */
double noise_at(uint32_t seed, double place);

#endif
