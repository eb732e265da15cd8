#include "rules/rng.h"

#include "physics/fixed.h"

uint64_t
rng_next(struct rng *rng)
{
    uint64_t mixed = rng->state += UINT64_C(0x9e3779b97f4a7c15);

    mixed = (mixed ^ mixed >> 30) * UINT64_C(0xbf58476d1ce4e5b9);
    mixed = (mixed ^ mixed >> 27) * UINT64_C(0x94d049bb133111eb);
    return mixed ^ mixed >> 31;
}

int
rng_between(struct rng *rng, int least, int most)
{
    int choices = most - least + 1;

    return least + (int)(rng_next(rng) % (uint64_t)choices);
}

/* Twelve uniform draws, each one wide, add up to a deviation of one. */
int
rng_bell(struct rng *rng, int deviation)
{
    int sum = 0;

    for (int i = 0; i < 12; i++)
        sum += rng_between(rng, -5000, 5000);
    return (int)fixed_scale(sum, deviation, 10000);
}
