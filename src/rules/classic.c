#include "rules/classic.h"

#include <stdlib.h>

#define NEAREST 750
#define FARTHEST 1240
#define LEAST_MOVE 80

const struct meter classic_meter = {.start = 0, .rate = 30, .fumbles = false};
const struct quantity pot_quantity = {"--pot", 0, 500, 1450};

int
classic_next_pot(struct rng *rng, int last_x)
{
    int x;

    do
        x = 10 * rng_between(rng, NEAREST / 10, FARTHEST / 10);
    while (abs(x - last_x) < LEAST_MOVE);
    return x;
}
