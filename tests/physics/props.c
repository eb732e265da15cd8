#include <math.h>

#include "formats/trial_book.h"
#include "physics/trajectory.h"
#include "rules/band.h"
#include "rules/journey.h"
#include "rules/rng.h"
#include "rules/rules2.h"
#include "rules/rules3_table.h"
#include "rules/scene.h"
#include "support/support.h"

static struct field
field_of(const char *lines)
{
    struct scene scene;
    struct fault fault;

    HOLDS(scene_parse(sentence("venue hall\n%s", lines).text, &scene, &fault),
          "%s", fault.text);
    return scene.field;
}

static bool
is_within(struct bounds box, struct vec point)
{
    return point.x >= UNITS(box.left) && point.x <= UNITS(box.right) &&
           point.y >= UNITS(box.bottom) && point.y <= UNITS(box.top);
}

/* By the winding of its edges, and by more than rounding could account for. */
static bool
is_inside(const struct body *body, int step, struct vec tip)
{
    struct edge edges[BODY_MOST_EDGES];
    struct vec at = vec_sub(tip, body_shift(body, step));
    double turned = 0;

    if (!is_within(body_bounds(body), tip))
        return false;
    for (int i = body_edges(body, edges) - 1; i >= 0; i--) {
        struct vec a = vec_sub(edges[i].from, at), b = vec_sub(edges[i].to, at);

        turned += atan2((double)vec_cross(a, b),
                        (double)a.x * (double)b.x + (double)a.y * (double)b.y);
    }
    return turned < -1.5 * M_PI;
}

/* Returns whether it touched anything. */
static bool
expect_tip_outside(const struct field *field, struct launch launch)
{
    struct flight flight = flight_launch(launch, field);

    for (flight_step(&flight, field); flight.fate == FATE_FLYING;
         flight_step(&flight, field))
        for (const struct body *body = field->bodies;
             body < field->bodies + field->count; body++)
            HOLDS(!body_is_solid(body) || body->kind == BODY_RAFTERS ||
                      !is_inside(body, field->step + flight.steps, flight.tip),
                  "inside body %d after %d steps of %d %d %d",
                  (int)(body - field->bodies), flight.steps,
                  launch.angle_tenths, launch.power_hundredths, field->step);
    return flight.bounces + flight.course.banks > 0 ||
           flight.fate == FATE_STUCK;
}

static int
throw_at_random(const struct field *field, int throws, struct rng *rng)
{
    int touched = 0;

    for (int i = 0; i < throws; i++) {
        struct field released = field_at(field, rng_between(rng, 0, 1000));
        int angle = rng_between(rng, 150, 750);

        touched += expect_tip_outside(
            &released,
            (struct launch){angle, rng_between(rng, 900, FULL_POWER)});
    }
    return touched;
}

START_TEST(no_tip_is_ever_inside_the_fastest_bodies_that_a_trial_can_have)
{
    static const char *const scenes[] = {
        "pot x 1000 stand 200 swing 250 ears 90",
        "pot x 1000 stand 300 height 140 mouth 30 earless swing 250",
        "pot x 1450\ngong x 900 y 500 tilt 90 swing 250",
        "pot x 1450\ngong x 800 y 300 tilt 20 radius 160 swing 250\ngong x 900 "
        "y 700 tilt 150 swing 200 phase 50",
        "pot x 1450\nlantern x 800 y 450 swing 250\nlantern x 900 y 620 swing "
        "250 phase 30",
        "pot x 1000 stand 100 swing 200\nscreen x 580 height 300\ngong x 1480 "
        "y 400"};
    struct rng rng = {11};

    for (int i = 0; i < COUNT(scenes); i++) {
        struct field field =
            field_of(sentence("period 1.5\n%s", scenes[i]).text);

        ck_assert_int_gt(throw_at_random(&field, 1500, &rng), 100);
    }
}
END_TEST

START_TEST(no_tip_is_ever_inside_a_body_in_a_moving_round_or_a_trial)
{
    struct field fields[ARROWS_PER_ROUND];
    struct rng rng = {12};
    struct round round;
    struct trial trial;
    int touched = 0;

    for (int row = 0; row < 2 * LEVELS * ROUNDS_A_LEVEL; row++) {
        enum twist twist = row % 2 ? TWIST_SWING : TWIST_LANTERNS;

        rules2_lay_out_round(
            &rules2_table[twist][row / 2 % LEVELS][row / 2 / LEVELS], twist,
            &round, fields);
        touched += throw_at_random(fields, 40, &rng);
    }
    for (int number = 1; number <= TRIALS; number++) {
        trial_book_open(number, &trial);
        touched += throw_at_random(&trial.scene.field, 300, &rng);
    }
    ck_assert_int_gt(touched, 1000);
}
END_TEST

/* A fan around each known throw grazes whatever the scene was built around. */
static int
throw_around(const struct station *station, struct rng *rng)
{
    struct round round;
    struct field field;

    station_lay_out(station, &round, &field);

    int touched = throw_at_random(&field, 6, rng);

    for (int i = 0; i < 8; i++) {
        struct attempt attempt =
            station_attempt(station, (enum call)(i % CALLS));
        struct field released = field_at(&field, attempt.step);

        attempt.launch.angle_tenths += i / CALLS * rng_between(rng, -15, 15);
        attempt.launch.power_hundredths -=
            i / CALLS * rng_between(rng, -10, 30);
        touched += expect_tip_outside(&released, attempt.launch);
    }
    return touched;
}

START_TEST(no_tip_is_ever_inside_a_body_at_a_station_or_in_a_round_of_rules_3)
{
    struct rng rng = {14};
    int touched = 0;

    for (int number = 1; number <= STATIONS; number++)
        touched += throw_around(journey_station(number), &rng);
    for (int row = 0; row < RULES3_ROUNDS; row++)
        touched += throw_around(&rules3_table[row].station, &rng);
    ck_assert_int_gt(touched, 10000);
}
END_TEST

START_TEST(a_flight_at_once_ends_just_as_it_does_step_by_step)
{
    struct rng rng = {13};
    struct layout layout;

    for (int i = 0; i < 6000; i++) {
        (i % 4 ? &rules2 : &rules1)->lay_out(i, &layout);

        struct field field = field_at(&layout.fields[i % ARROWS], i);
        int angle = rng_between(&rng, 0, RIGHT_ANGLE_TENTHS);
        struct launch launch = {angle, rng_between(&rng, 500, FULL_POWER)};
        struct flight quick = flight_throw(launch, &field),
                      slow = flight_launch(launch, &field);

        while (slow.fate == FATE_FLYING)
            flight_step(&slow, &field);
        HOLDS(quick.fate == slow.fate && quick.steps == slow.steps &&
                  quick.end.x == slow.end.x && quick.end.y == slow.end.y &&
                  quick.course.threaded == slow.course.threaded,
              "throw %d", i);
    }
}
END_TEST

START_TEST(a_swing_is_close_to_a_sine_and_repeats_exactly)
{
    const struct swing swing = {200, 180, 25};

    for (int step = 0; step < swing.period; step++) {
        ck_assert_double_eq_tol((double)swing_at(swing, step) / FIXED_ONE,
                                200 * cos(2 * M_PI * step / swing.period), 0.4);
        ck_assert_int_eq(swing_at(swing, step),
                         swing_at(swing, step + 7 * swing.period));
    }
}
END_TEST

START_TEST(a_gate_lets_through_only_what_fits_its_opening)
{
    struct field field = field_of("pot x 1400\ngate x 700 y 500");
    struct flight through = flight_throw((struct launch){450, 1300}, &field);
    struct flight below = flight_throw((struct launch){200, 1300}, &field);
    struct flight above = flight_throw((struct launch){600, 1500}, &field);

    ck_assert_uint_eq(through.course.threaded, 2);
    ck_assert_int_gt(through.end.x, UNITS(900));
    for (const struct flight *stopped = &below; stopped != NULL;
         stopped = stopped == &below ? &above : NULL) {
        ck_assert_int_eq(stopped->fate, FATE_STUCK);
        ck_assert_int_eq(stopped->course.body, 1);
        ck_assert_uint_eq(stopped->course.threaded, 0);
    }
}
END_TEST

START_TEST(a_ring_is_threaded_and_changes_no_flight)
{
    struct field plain = field_of("pot x 1000");
    struct field ringed =
        field_of("pot x 1000\nring x 700 y 450\nring x 700 y 700");
    struct flight without = flight_throw((struct launch){450, 1230}, &plain);
    struct flight with = flight_throw((struct launch){450, 1230}, &ringed);

    ck_assert_int_eq(with.fate, FATE_POT);
    ck_assert_int_eq(with.end.x, without.end.x);
    ck_assert_uint_eq(with.course.threaded, 2);
}
END_TEST

START_TEST(a_gong_turns_an_arrow_back_and_a_drum_sends_it_on)
{
    struct field gong = field_of("pot x 1450\ngong x 800 y 420");
    struct field drum = field_of("pot x 1450\ndrum x 760 radius 140");
    struct flight back = flight_throw((struct launch){450, 1230}, &gong);
    struct flight on = flight_throw((struct launch){550, 900}, &drum);

    ck_assert_int_eq(back.course.banks, 1);
    ck_assert_int_lt(back.end.x, UNITS(500));
    ck_assert_int_eq(on.course.banks, 1);
    ck_assert_int_gt(on.end.x, UNITS(1000));
    ck_assert(!flight_touched_rim(&back) && !flight_touched_rim(&on));
}
END_TEST

static int
widest_window(const char *lines, enum fate goal)
{
    struct field field = field_of(lines);

    return band_find(&field, &rules2.meter, 550, goal_of(goal), 0).steps;
}

START_TEST(each_trait_of_a_pot_changes_its_openings)
{
    int mouth = widest_window("pot x 900", FATE_POT),
        ear = widest_window("pot x 900", FATE_EAR);

    ck_assert_int_lt(widest_window("pot x 900 mouth 50", FATE_POT), mouth);
    ck_assert_int_gt(widest_window("pot x 900 mouth 130", FATE_POT), mouth);
    ck_assert_int_gt(widest_window("pot x 900 ears 80", FATE_EAR), ear);
    ck_assert_int_eq(widest_window("pot x 900 earless", FATE_EAR), 0);
    ck_assert_int_eq(widest_window("pot x 900 decoy\npot x 1470", FATE_POT), 0);
    ck_assert_int_ge(widest_window("pot x 900 decoy\npot x 1470", FATE_DECOY),
                     mouth);
}
END_TEST

START_TEST(a_gust_carries_an_arrow_one_way_and_then_the_other)
{
    struct field calm = field_of("pot x 1470"),
                 gusty = field_of("pot x 1470\ngust 40");
    struct field later = field_at(&gusty, SCENE_USUAL_PERIOD / 2);
    struct launch launch = {600, 1100};
    fixed plain = flight_throw(launch, &calm).end.x;

    ck_assert_int_gt(flight_throw(launch, &gusty).end.x, plain + UNITS(100));
    ck_assert_int_lt(flight_throw(launch, &later).end.x, plain - UNITS(100));
}
END_TEST

START_TEST(an_arrow_sticks_in_every_kind_of_rock)
{
    static const char *const rocks[] = {
        "crag x 700 height 600", "overhang x 700 y 240", "arch x 700 y 650"};

    for (int i = 0; i < COUNT(rocks); i++) {
        struct field field =
            field_of(sentence("pot x 1400\n%s", rocks[i]).text);
        struct flight flight = flight_throw((struct launch){300, 1400}, &field);

        ck_assert_int_eq(flight.fate, FATE_STUCK);
        ck_assert_int_eq(flight.course.body, 1);
        ck_assert_int_lt(flight.end.x, UNITS(700));
    }
}
END_TEST

START_TEST(an_arrow_sinks_where_it_meets_the_water)
{
    struct field field =
        field_of("pot x 1400\nwater x 900 radius 300 height 60");
    struct flight flight = flight_throw((struct launch){450, 1000}, &field);

    ck_assert_int_eq(flight.fate, FATE_SUNK);
    ck_assert_int_eq(flight.end.y, UNITS(60));
    ck_assert_int_eq(flight_throw((struct launch){450, 300}, &field).fate,
                     FATE_FLOOR);
}
END_TEST

START_TEST(a_turtle_banks_an_arrow_that_would_have_sunk)
{
    const struct launch launch = {450, 1000};
    struct field lake = field_of("pot x 480\nwater x 1300 radius 600");
    struct flight sunk = flight_throw(launch, &lake);

    field_add(&lake, (struct body){BODY_TURTLE,
                                   .prop = {(int)(sunk.end.x / FIXED_ONE) - 30,
                                            40, 160, 0}});

    struct flight banked = flight_throw(launch, &lake);

    ck_assert_int_eq(sunk.course.banks, 0);
    ck_assert_int_eq(banked.course.banks, 1);
    ck_assert_int_eq(banked.bounces, 0);
    ck_assert_int_gt(banked.end.x, sunk.end.x + UNITS(300));
}
END_TEST

START_TEST(an_arch_is_threaded_through_its_opening_and_not_over_it)
{
    struct field field = field_of("pot x 1450\narch x 640 y 330 radius 90");
    struct flight through = flight_throw((struct launch){280, 1400}, &field);
    static struct trajectory over;

    /* flight_throw() would skip the steps above the arch. */
    trajectory_compute(&over, (struct launch){600, 1400}, &field);
    ck_assert_int_gt(through.end.x, UNITS(800));
    ck_assert_int_gt(over.end.end.x, UNITS(800));
    ck_assert_uint_eq(through.course.threaded, 1U << 1);
    ck_assert_uint_eq(over.end.course.threaded, 0);
}
END_TEST

START_TEST(a_ledge_lifts_the_hand_and_lengthens_a_throw)
{
    const struct launch launch = {200, 900};
    struct field low = field_of("pot x 1450"),
                 high = field_of("pot x 1450\nledge height 400");

    ck_assert_int_eq(flight_launch(launch, &low).centre.y, UNITS(HAND_Y));
    ck_assert_int_eq(flight_launch(launch, &high).centre.y,
                     UNITS(HAND_Y + 400));
    ck_assert_int_gt(flight_throw(launch, &high).end.x,
                     flight_throw(launch, &low).end.x + UNITS(150));
}
END_TEST

SUITE(props, an_arrow_sticks_in_every_kind_of_rock,
      an_arrow_sinks_where_it_meets_the_water,
      a_turtle_banks_an_arrow_that_would_have_sunk,
      an_arch_is_threaded_through_its_opening_and_not_over_it,
      a_ledge_lifts_the_hand_and_lengthens_a_throw,
      no_tip_is_ever_inside_the_fastest_bodies_that_a_trial_can_have,
      no_tip_is_ever_inside_a_body_in_a_moving_round_or_a_trial,
      no_tip_is_ever_inside_a_body_at_a_station_or_in_a_round_of_rules_3,
      a_flight_at_once_ends_just_as_it_does_step_by_step,
      a_swing_is_close_to_a_sine_and_repeats_exactly,
      a_gate_lets_through_only_what_fits_its_opening,
      a_ring_is_threaded_and_changes_no_flight,
      a_gong_turns_an_arrow_back_and_a_drum_sends_it_on,
      each_trait_of_a_pot_changes_its_openings,
      a_gust_carries_an_arrow_one_way_and_then_the_other)
