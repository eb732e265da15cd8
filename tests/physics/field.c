#include "physics/trajectory.h"
#include "rules/rng.h"
#include "support/support.h"

#define INTO_POT_AT_1000 ((struct launch){450, 1230})

static struct body
pot_at(int x)
{
    return (struct body){BODY_POT, .pot.x = x};
}

START_TEST(an_arrow_meets_whichever_body_comes_first)
{
    struct field field = field_with_pot(1400);
    struct crossing crossing;

    ck_assert(field_add(&field, pot_at(1000)));
    ck_assert_int_eq(flight_throw(INTO_POT_AT_1000, &field).fate, FATE_POT);
    ck_assert_int_eq(field_nearest_pot(&field, UNITS(1150))->x, 1000);
    ck_assert(
        field_first_crossing(&field, 1, (struct vec){UNITS(800), UNITS(85)},
                             (struct vec){UNITS(1400), UNITS(85)}, &crossing));
    ck_assert_int_eq(crossing.body, 1);
    while (field.count < FIELD_MOST_BODIES)
        ck_assert(field_add(
            &field,
            (struct body){BODY_RAFTERS,
                          .rafters_height =
                              300 + 100 * (FIELD_MOST_BODIES - field.count)}));
    ck_assert(!field_add(&field, pot_at(500)));
    ck_assert_int_eq(flight_throw(INTO_POT_AT_1000, &field).end.y, UNITS(400));
}
END_TEST

START_TEST(the_step_of_release_decides_a_throw_at_a_swinging_pot)
{
    struct field field = field_with_pot(1000);
    int steps = flight_throw(INTO_POT_AT_1000, &field).steps;

    field.bodies[0].swing = (struct swing){.reach = 300, .period = 400};
    for (int period = 1; period <= 2; period++) {
        field.step = 400 * period - steps;
        ck_assert_int_eq(flight_throw(INTO_POT_AT_1000, &field).fate, FATE_POT);
        field.step += 100;
        ck_assert_int_eq(flight_throw(INTO_POT_AT_1000, &field).fate,
                         FATE_FLOOR);
    }
}
END_TEST

START_TEST(a_trajectory_keeps_every_step_of_its_flight)
{
    static struct trajectory trajectory;
    struct field field = field_with_pot(1000);
    struct rng rng = {5};

    for (int i = 0; i < 200; i++) {
        struct launch launch = {rng_between(&rng, 300, 600),
                                rng_between(&rng, 1100, 1400)};
        struct flight flight = flight_launch(launch);

        trajectory_compute(&trajectory, launch, &field);
        for (; flight.fate == FATE_FLYING; flight_step(&flight, &field)) {
            struct vec tip = trajectory_tip(&trajectory, flight.steps);

            HOLDS(tip.x == flight.tip.x && tip.y == flight.tip.y &&
                      (trajectory_since_bounce(&trajectory, flight.steps) >=
                       0) == (flight.bounces > 0),
                  "flight %d, step %d", i, flight.steps);
        }
        HOLDS(trajectory_tip(&trajectory, flight.steps).x == flight.end.x,
              "flight %d", i);
    }
}
END_TEST

SUITE(field, an_arrow_meets_whichever_body_comes_first,
      the_step_of_release_decides_a_throw_at_a_swinging_pot,
      a_trajectory_keeps_every_step_of_its_flight)
