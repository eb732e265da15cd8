#include "rules/rules3.h"

#include "rules/rng.h"
#include "rules/rules3_table.h"

/* A match's rounds get harder one by one, and each has a twist of its own. */
static const struct rules3_round *
draw_round(struct rng *rng, const struct layout *layout, int round)
{
    for (;;) {
        const struct rules3_round *drawn =
            &rules3_table[rng_between(rng, 0, RULES3_ROUNDS - 1)];
        bool suits = drawn->level == round;

        for (int earlier = 0; earlier < round; earlier++)
            suits &= drawn->twist != layout->rounds[earlier].twist;
        if (suits)
            return drawn;
    }
}

static void
lay_out(int64_t seed, struct layout *layout)
{
    struct rng rng = {(uint64_t)seed};
    int day = layout_day_of_seed(seed, DAILY_SEEDS);

    for (int round = 0; round < ROUNDS; round++) {
        const struct rules3_round *tabled =
            day >= 0 ? &rules3_table[day % RULES3_DAYS * ROUNDS + round]
                     : draw_round(&rng, layout, round);
        struct field *fields =
            &layout->fields[(size_t)round * ARROWS_PER_ROUND];

        station_lay_out(&tabled->station, &layout->rounds[round], fields);
        layout->rounds[round].twist = (enum twist)tabled->twist;
        for (int arrow = 1; arrow < ARROWS_PER_ROUND; arrow++)
            fields[arrow] = fields[0];
    }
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
