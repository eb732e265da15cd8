#include "rules/rules1.h"

#include "base/macros.h"
#include "rules/rng.h"

#define WIND_DRIFT 2

const struct round_plan rules1_plans[ROUNDS] = {
    {.venue = VENUE_ROOM,
     .pot_x = {770, 820, 10},
     .stand = {0, 40, 20},
     .rafters = {440, 560, 40}},
    {.venue = VENUE_HALL,
     .pot_x = {990, 1040, 10},
     .stand = {0, 80, 40},
     .screen_x = {620, 700, 40},
     .screen_height = {400, 520, 40}},
    {.venue = VENUE_COURTYARD,
     .pot_x = {1160, 1210, 10},
     .stand = {0, 40, 20},
     .wind = {-8 * WIND_STEP, 8 * WIND_STEP, WIND_STEP}},
};

static int
choose(struct rng *rng, struct choice choice)
{
    if (choice.step == 0)
        return 0;
    return choice.least +
           choice.step *
               rng_between(rng, 0, (choice.most - choice.least) / choice.step);
}

/* Each draw has its own statement, as their order is part of the rules. */
static struct field
choose_field(struct rng *rng, const struct round_plan *plan)
{
    struct body pot = {BODY_POT, .pot.bead = true};
    struct body rafters = {.kind = BODY_RAFTERS};
    struct body screen = {.kind = BODY_SCREEN};
    struct field field = {0};

    pot.pot.x = choose(rng, plan->pot_x);
    pot.pot.stand = choose(rng, plan->stand);
    rafters.rafters_height = choose(rng, plan->rafters);
    screen.prop.x = choose(rng, plan->screen_x);
    screen.prop.y = choose(rng, plan->screen_height);
    field.wind = choose(rng, plan->wind);

    field_add(&field, pot);
    if (rafters.rafters_height > 0)
        field_add(&field, rafters);
    if (screen.prop.y > 0)
        field_add(&field, screen);
    return field;
}

static void
lay_out(int64_t seed, struct layout *layout)
{
    struct rng rng = {(uint64_t)seed};

    for (int arrow = 0; arrow < ARROWS; arrow++) {
        const struct round_plan *plan = &rules1_plans[arrow / ARROWS_PER_ROUND];
        struct field *field = &layout->fields[arrow];

        if (arrow % ARROWS_PER_ROUND == 0) {
            layout->rounds[arrow / ARROWS_PER_ROUND] =
                (struct round){plan->venue, .windy = plan->wind.step != 0};
            *field = choose_field(&rng, plan);
            continue;
        }
        *field = layout->fields[arrow - 1];
        field->wind +=
            plan->wind.step * rng_between(&rng, -WIND_DRIFT, WIND_DRIFT);
        field->wind = CLAMP(field->wind, plan->wind.least, plan->wind.most);
    }
}

const struct rules rules1 = {
    .version = 1,
    .meter = {.start = 500, .rate = 13, .fumbles = true},
    .points = {[FEAT_FIRST] = {10, 20},
               [FEAT_RUNNING] = {5, 15},
               [FEAT_SCATTERED] = {1, 10},
               [FEAT_LAST] = {15, 25},
               [FEAT_LUCK] = {1, 1}},
    .lay_out = lay_out,
};
