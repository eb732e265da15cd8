#include "game/layout.h"

#include "base/date.h"
#include "base/macros.h"
#include "game/rng.h"

#define DAILY_SEEDS INT64_C(10000000000)
#define WIND_DRIFT 2

const struct venue_plan venue_plans[VENUES] = {
    [VENUE_ROOM] = {.name = "Room",
                    .pot_x = {770, 820, 10},
                    .stand = {0, 40, 20},
                    .rafters = {440, 560, 40}},
    [VENUE_HALL] = {.name = "Hall",
                    .pot_x = {990, 1040, 10},
                    .stand = {0, 80, 40},
                    .screen_x = {620, 700, 40},
                    .screen_height = {400, 520, 40}},
    [VENUE_COURTYARD] = {.name = "Courtyard",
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

/* One draw a statement: the order of draws is part of the rules. */
static struct field
choose_field(struct rng *rng, const struct venue_plan *plan)
{
    struct field field = {.pot.bead = true};

    field.pot.x = choose(rng, plan->pot_x);
    field.pot.stand = choose(rng, plan->stand);
    field.rafters = choose(rng, plan->rafters);
    field.screen_x = choose(rng, plan->screen_x);
    field.screen_height = choose(rng, plan->screen_height);
    field.wind = choose(rng, plan->wind);
    return field;
}

struct layout
layout_from_seed(int64_t seed)
{
    struct rng rng = {(uint64_t)seed};
    struct layout layout;

    for (int arrow = 0; arrow < ARROWS; arrow++) {
        const struct venue_plan *plan = &venue_plans[arrow / ARROWS_PER_ROUND];
        struct field *field = &layout.fields[arrow];

        if (arrow % ARROWS_PER_ROUND == 0) {
            *field = choose_field(&rng, plan);
            continue;
        }
        *field = layout.fields[arrow - 1];
        field->wind +=
            plan->wind.step * rng_between(&rng, -WIND_DRIFT, WIND_DRIFT);
        field->wind = CLAMP(field->wind, plan->wind.least, plan->wind.most);
    }
    return layout;
}

int64_t
layout_daily_seed(int day)
{
    return DAILY_SEEDS + date_number(day);
}
