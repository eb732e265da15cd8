#include "rules/layout.h"
#include "rules/band.h"
#include "rules/classic.h"
#include "support/support.h"

#define CHOICES 6

static int
count_of(struct choice choice)
{
    return choice.step ? (choice.most - choice.least) / choice.step + 1 : 1;
}

/* The fields that a plan allows, by number; false past the last. */
static bool
nth_field(const struct round_plan *plan, int number, struct field *field)
{
    const struct choice choices[CHOICES] = {plan->pot_x,         plan->stand,
                                            plan->rafters,       plan->screen_x,
                                            plan->screen_height, plan->wind};
    int values[CHOICES];

    for (int i = 0; i < CHOICES; i++) {
        values[i] =
            choices[i].least + number % count_of(choices[i]) * choices[i].step;
        number /= count_of(choices[i]);
    }
    *field = (struct field){.wind = values[5]};
    field_add(field, (struct body){BODY_POT, .pot = {values[0], values[1],
                                                     .bead = true}});
    if (values[2] > 0)
        field_add(field,
                  (struct body){BODY_RAFTERS, .rafters_height = values[2]});
    if (values[4] > 0)
        field_add(field, (struct body){BODY_SCREEN, .prop = {.x = values[3],
                                                             .y = values[4]}});
    return number == 0;
}

static bool
has_window(const struct field *field, enum fate goal, int least_ms)
{
    for (int turn = 0; turn < 46; turn++) {
        int angle = 480 + (turn % 2 ? -10 : 10) * ((turn + 1) / 2);
        struct band band =
            band_find(field, &rules1.meter, angle, goal_of(goal), 0);

        if (fixed_scale(band.steps, 1000, STEPS_PER_SECOND) >= least_ms)
            return true;
    }
    return false;
}

START_TEST(every_possible_field_is_winnable)
{
    for (int venue = 0; venue < ROUNDS; venue++) {
        struct field field;
        int number = 0;

        for (; nth_field(&rules1_plans[venue], number, &field); number++) {
            HOLDS(has_window(&field, FATE_POT, 60),
                  "mouth of venue %d, field %d", venue, number);
            HOLDS(has_window(&field, FATE_EAR, 17), "ear of venue %d, field %d",
                  venue, number);
        }
        ck_assert_int_gt(number, 50);
    }
}
END_TEST

static bool
is_planned(const struct round_plan *plan, const struct field *field)
{
    struct field known;

    for (int number = 0; nth_field(plan, number, &known); number++)
        if (field_equal(&known, field))
            return true;
    return false;
}

START_TEST(a_seed_gives_only_those_fields_and_the_pot_stays_put)
{
    for (int seed = 0; seed < 500; seed++) {
        struct layout layout = first_layout(
            seed % 2 ? seed : mode_seed_of_day(MODE_DAILY, SOME_DAY + seed));

        for (int arrow = 0; arrow < ARROWS; arrow++) {
            const struct field *field = &layout.fields[arrow];

            HOLDS(is_planned(&rules1_plans[arrow / ARROWS_PER_ROUND], field),
                  "seed %d", seed);
            if (arrow % ARROWS_PER_ROUND > 0)
                HOLDS(body_equal(field->bodies, field[-1].bodies) &&
                          abs(field->wind - field[-1].wind) <= 20,
                      "seed %d, arrow %d", seed, arrow);
        }
    }
}
END_TEST

START_TEST(no_angle_or_bank_shot_has_twice_the_usual_window)
{
    for (int i = 0; i < 8 * ROUNDS; i++) {
        struct field field =
            first_layout(i).fields[(size_t)(i % ROUNDS) * ARROWS_PER_ROUND];
        int sum = 0, scoring = 0, widest = 0;

        for (int angle = 0; angle <= RIGHT_ANGLE_TENTHS; angle += 10) {
            int steps =
                band_find(&field, &rules1.meter, angle, goal_of(FATE_POT), 0)
                    .steps;

            sum += steps;
            scoring += steps > 0;
            widest = GREATER(widest, steps);
        }
        HOLDS(widest * scoring <= 2 * sum, "field %d: %d steps against %d/%d",
              i, widest, sum, scoring);
    }
}
END_TEST

START_TEST(the_classic_pot_moves_to_a_reachable_place)
{
    struct rng rng = {5};

    for (int i = 0, x = CLASSIC_FIRST_POT; i < 300; i++) {
        int next = classic_next_pot(&rng, x);
        struct field field = field_with_pot(next);

        HOLDS(abs(next - x) >= 80, "from %d to %d", x, next);
        x = next;
        HOLDS(
            band_find(&field, &classic_meter, 450, goal_of(FATE_POT), 0).steps >
                0,
            "pot at %d", x);
    }
}
END_TEST

START_TEST(the_classic_pot_goes_from_750_to_1240_and_moves_at_least_80)
{
    int nearest = WORLD_WIDTH, farthest = 0, least_move = WORLD_WIDTH;
    struct rng rng = {1};

    for (int i = 0; i < 1000; i++) {
        int x = classic_next_pot(&rng, 1000);

        nearest = LESSER(nearest, x);
        farthest = GREATER(farthest, x);
        least_move = LESSER(least_move, abs(x - 1000));
    }
    ck_assert(nearest == 750 && farthest == 1240 && least_move == 80);
}
END_TEST

START_TEST(only_the_courtyard_is_windy_and_only_a_dailys_seed_has_a_day)
{
    struct layout layout = first_layout(7);
    enum mode mode;
    int day;

    for (int round = 0; round < ROUNDS; round++)
        ck_assert(layout.rounds[round].windy ==
                  (layout.rounds[round].venue == VENUE_COURTYARD));
    ck_assert(mode_find_daily(DAILY_SEEDS + 19700101, &mode, &day) &&
              mode == MODE_DAILY && day == 0);
    ck_assert(!mode_find_daily(20261225, &mode, &day));
    ck_assert(!mode_find_daily(DAILY_SEEDS + 20261225 + (INT64_C(1) << 32),
                               &mode, &day));
}
END_TEST

SUITE(layout, every_possible_field_is_winnable,
      a_seed_gives_only_those_fields_and_the_pot_stays_put,
      no_angle_or_bank_shot_has_twice_the_usual_window,
      the_classic_pot_moves_to_a_reachable_place,
      the_classic_pot_goes_from_750_to_1240_and_moves_at_least_80,
      only_the_courtyard_is_windy_and_only_a_dailys_seed_has_a_day)
