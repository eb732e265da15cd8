#include "rules/rules3.h"

#include "rules/rules2.h"

/* TEMPORARY: rules 3 gets rounds of its own. */
static void
lay_out(int64_t seed, struct layout *layout)
{
    rules2.lay_out(seed, layout);
}

const struct rules rules3 = {
    .version = 3,
    .meter = {.start = 500, .rate = 13, .fumbles = true},
    .points = {[FEAT_FIRST] = {10, 20},
               [FEAT_RUNNING] = {5, 15},
               [FEAT_SCATTERED] = {1, 10},
               [FEAT_LAST] = {15, 25},
               [FEAT_LUCK] = {1, 1}},
    .lay_out = lay_out,
    .has_twists = true,
    .has_fine_ways = true,
};
