#include "rules/rules2.h"

#include "base/date.h"
#include "rules/rng.h"
#include "rules/scene.h"

/* The stride shares no factor with RULES2_TWISTS, so each twist gets a day. */
#define TWIST_STRIDE 5

/* The level of each round of a daily, by weekday. */
static const int weekday_levels[DAYS_A_WEEK][ROUNDS] = {
    {0, 0, 0}, /* Monday */
    {0, 0, 1}, {0, 1, 1}, {1, 1, 1},
    {1, 1, 2}, {2, 2, 2}, {0, 1, 2}, /* Sunday, and any other match */
};

static void
choose_target(struct field *field, int arrow)
{
    int pots = 0, number = 0;

    for (int i = 0; i < field->count; i++)
        pots += field->bodies[i].kind == BODY_POT;
    for (int i = 0; i < field->count; i++)
        if (field->bodies[i].kind == BODY_POT)
            field->bodies[i].pot.decoy = number++ != arrow % pots;
}

void
rules2_lay_out_round(const struct tabled_round *tabled, enum twist twist,
                     struct round *round, struct field fields[ARROWS_PER_ROUND])
{
    struct scene scene;
    struct fault ignored; /* a test reads every round */

    scene_parse(tabled->scene, &scene, &ignored);
    *round = (struct round){
        scene.venue, scene.field.wind != 0 || scene.field.gust.reach != 0,
        twist, .best_angle_tenths = tabled->angle_tenths};
    for (int arrow = 0; arrow < ARROWS_PER_ROUND; arrow++) {
        fields[arrow] = scene.field;
        choose_target(&fields[arrow], arrow);
    }
}

enum twist
rules2_daily_twist(int day)
{
    return (enum twist)(day * TWIST_STRIDE % RULES2_TWISTS);
}

static enum twist
other_twist(struct rng *rng, enum twist first, enum twist second)
{
    enum twist twist;

    do
        twist = (enum twist)rng_between(rng, 0, RULES2_TWISTS - 1);
    while (twist == first || twist == second);
    return twist;
}

/* Each draw has its own statement, as their order is part of the rules. */
static void
lay_out(int64_t seed, struct layout *layout)
{
    struct rng rng = {(uint64_t)seed};
    int day = layout_day_of_seed(seed, DAILY_SEEDS);
    const int *levels =
        weekday_levels[day >= 0 ? date_weekday(day) : DAYS_A_WEEK - 1];
    int venue = rng_between(&rng, 0, 1);
    enum twist twists[ROUNDS];

    twists[0] = day >= 0 ? rules2_daily_twist(day)
                         : other_twist(&rng, RULES2_TWISTS, RULES2_TWISTS);
    twists[1] = other_twist(&rng, twists[0], RULES2_TWISTS);
    twists[2] = day >= 0 ? twists[0] : other_twist(&rng, twists[0], twists[1]);
    for (int round = 0; round < ROUNDS; round++) {
        /* The last round changes venue, so a daily's twist is met in both. */
        int row = 2 * rng_between(&rng, 0, ROUNDS_A_LEVEL / 2 - 1) +
                  (venue + round / 2) % 2;

        rules2_lay_out_round(&rules2_table[twists[round]][levels[round]][row],
                             twists[round], &layout->rounds[round],
                             &layout->fields[(size_t)round * ARROWS_PER_ROUND]);
    }
}

const struct rules rules2 = {
    .version = 2,
    .meter = {.start = 500, .rate = 13, .fumbles = true},
    .points = {[FEAT_FIRST] = {10, 20},
               [FEAT_RUNNING] = {5, 15},
               [FEAT_SCATTERED] = {1, 10},
               [FEAT_LAST] = {15, 25},
               [FEAT_LUCK] = {1, 1}},
    .lay_out = lay_out,
    .has_twists = true,
};
