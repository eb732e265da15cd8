/* Random numbers (SplitMix64), the same from the same seed on every machine. */
#ifndef RULES_RNG_H
#define RULES_RNG_H

#include <stdint.h>

struct rng {
    uint64_t state; /* any value is a good seed */
};

uint64_t rng_next(struct rng *rng);
/* The result may equal `least` or `most`. */
int rng_between(struct rng *rng, int least, int most);
/* Draws a nearly normal number with mean 0 and this standard deviation. */
int rng_bell(struct rng *rng, int deviation);

#endif
