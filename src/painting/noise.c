#include "painting/noise.h"

#include <math.h>

struct rng
rng_of_part(uint32_t seed, int part)
{
    return (struct rng){(uint64_t)seed << 32 | (uint32_t)part};
}

double
rng_real(struct rng *rng, double least, double most)
{
    return least + (most - least) * rng_seed(rng) / UINT32_MAX;
}

uint32_t
rng_seed(struct rng *rng)
{
    return (uint32_t)rng_next(rng);
}

static double
level_at(uint32_t seed, int place)
{
    struct rng rng = rng_of_part(seed, place);

    return rng_real(&rng, -1, 1);
}

double
noise_at(uint32_t seed, double place)
{
    int whole = (int)floor(place);
    double part = place - whole, before = level_at(seed, whole);

    return before +
           (level_at(seed, whole + 1) - before) * part * part * (3 - 2 * part);
}
