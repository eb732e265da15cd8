#include <math.h>

#include "physics/flight.h"
#include "rules/layout.h"
#include "rules/rng.h"
#include "support/support.h"

static const struct field far_pot = {.count = 1,
                                     .bodies = {{BODY_POT, .pot.x = 1450}}};

START_TEST(the_worked_example_holds)
{
    struct flight flight = flight_launch((struct launch){450, 1500}, &far_pot);

    while (flight.steps < 60)
        flight_step(&flight, &far_pot);
    ck_assert_int_eq(flight.centre.x - UNITS(240), 6363960);
    ck_assert_int_eq(flight.centre.y - UNITS(240), 2703960);
}
END_TEST

START_TEST(integer_trigonometry_is_the_nearest_value)
{
    for (int angle = -3600; angle <= 3600; angle++) {
        struct vec v = vec_polar(UNITS(15), angle);

        HOLDS(fabs((double)v.x - 150000 * cos(angle * M_PI / 1800)) < 0.501,
              "cos %d", angle);
        HOLDS(fabs((double)v.y - 150000 * sin(angle * M_PI / 1800)) < 0.501,
              "sin %d", angle);
        if (angle >= 0 && angle <= RIGHT_ANGLE_TENTHS)
            HOLDS(vec_elevation_tenths(v) == angle, "elevation %d", angle);
    }
    ck_assert_int_eq(vec_elevation_tenths((struct vec){-UNITS(9), UNITS(1)}),
                     900);
    ck_assert_int_eq(vec_elevation_tenths((struct vec){UNITS(9), -UNITS(1)}),
                     0);
}
END_TEST

static struct launch
any_launch(struct rng *rng)
{
    int angle = rng_between(rng, 0, RIGHT_ANGLE_TENTHS);

    return (struct launch){angle, rng_between(rng, 0, FULL_POWER)};
}

START_TEST(a_flight_equals_the_closed_form)
{
    struct rng rng = {1};

    for (int i = 0; i < 2000; i++) {
        struct field field = far_pot;

        field.wind = rng_between(&rng, -80, 80);

        struct flight flight = flight_launch(any_launch(&rng), &field);
        struct vec first = flight.velocity;

        for (int64_t n = 1; flight.fate == FATE_FLYING; n++) {
            flight_step(&flight, &field);
            if (flight.bounces > 0)
                break;

            struct vec ahead = vec_sub(flight.tip, flight.centre),
                       v = flight.velocity;

            HOLDS(flight.centre.x ==
                      UNITS(240) + n * first.x + field.wind * n * (n + 1) / 2,
                  "x of %d", i);
            HOLDS(flight.centre.y ==
                      UNITS(240) + n * first.y - 1000 * n * (n + 1),
                  "y of %d", i);
            HOLDS(llabs(vec_length(ahead) - UNITS(100)) < 20, "length of %d",
                  i);
            HOLDS(llabs(vec_cross(ahead, v)) <= llabs(v.x) + llabs(v.y),
                  "heading of %d", i);
        }
    }
}
END_TEST

START_TEST(each_border_is_a_miss)
{
    struct flight left = flight_launch((struct launch){0, 0}, &far_pot);

    ck_assert_int_eq(flight_throw((struct launch){0, 0}, &far_pot).fate,
                     FATE_FLOOR);
    ck_assert_int_gt(flight_throw((struct launch){900, 1500}, &far_pot).end.y,
                     UNITS(840));
    ck_assert_int_eq(flight_throw((struct launch){900, 1500}, &far_pot).fate,
                     FATE_OUT);
    ck_assert_int_eq(
        flight_throw(
            (struct launch){450, 1500},
            &(struct field){1, {{BODY_POT, .pot.x = 500}}, .wind = 400})
            .fate,
        FATE_OUT);
    left.velocity.x = -UNITS(20);
    while (left.fate == FATE_FLYING)
        flight_step(&left, &far_pot);
    ck_assert_int_eq(left.fate, FATE_OUT);
}
END_TEST

START_TEST(rafters_and_the_screen_stop_an_arrow)
{
    struct field room = {.count = 2,
                         .bodies = {{BODY_POT, .pot.x = 800},
                                    {BODY_RAFTERS, .rafters_height = 480}}};
    struct field hall = {
        .count = 2,
        .bodies = {{BODY_POT, .pot.x = 1000},
                   {BODY_SCREEN, .prop = {.x = 660, .y = 480}}}};
    struct flight high = flight_throw((struct launch){700, 1300}, &room);
    struct flight low = flight_throw((struct launch){300, 1300}, &hall);

    ck_assert_int_eq(high.fate, FATE_RAFTERS);
    ck_assert_int_eq(high.end.y, UNITS(480));
    ck_assert_int_eq(low.fate, FATE_STUCK);
    ck_assert_int_lt(llabs(low.end.x - UNITS(600)), 5);
}
END_TEST

START_TEST(every_flight_ends)
{
    struct rng rng = {2};

    for (int i = 0; i < 50000; i++) {
        struct field field = first_layout(i / ARROWS).fields[i % ARROWS];
        struct flight flight = flight_launch(any_launch(&rng), &field);

        for (int step = 0;
             step < LONGEST_FLIGHT_STEPS && flight.fate == FATE_FLYING; step++)
            flight_step(&flight, &field);
        HOLDS(flight.fate != FATE_FLYING, "flight %d goes on", i);
    }
}
END_TEST

SUITE(flight, the_worked_example_holds,
      integer_trigonometry_is_the_nearest_value,
      a_flight_equals_the_closed_form, each_border_is_a_miss,
      rafters_and_the_screen_stop_an_arrow, every_flight_ends)
