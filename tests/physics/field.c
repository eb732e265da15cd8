#include "physics/body_text.h"
#include "physics/trajectory.h"
#include "rules/rng.h"
#include "rules/scene.h"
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
        struct flight flight = flight_launch(launch, &field);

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

static struct field
field_of(const char *lines)
{
    struct scene scene;
    struct fault fault;

    HOLDS(scene_parse(sentence("venue hall\n%s", lines).text, &scene, &fault),
          "%s", fault.text);
    return scene.field;
}

START_TEST(fields_are_equal_only_if_every_trait_is)
{
    static const char *const scenes[] = {"",
                                         "wind 1",
                                         "gust 1",
                                         "gust 2",
                                         "gust 1\nperiod 2",
                                         "pot x 900",
                                         "pot x 901",
                                         "pot x 900 stand 1",
                                         "pot x 900 mouth 80",
                                         "pot x 900 height 200",
                                         "pot x 900 ears 40",
                                         "pot x 900 earless",
                                         "pot x 900 decoy",
                                         "pot x 900 swing 1",
                                         "pot x 900 swing 1 phase 1",
                                         "rafters height 500",
                                         "rafters height 501",
                                         "gong x 800 y 500",
                                         "gong x 801 y 500",
                                         "gong x 800 y 501",
                                         "gong x 800 y 500 radius 99",
                                         "gong x 800 y 500 tilt 1",
                                         "ring x 800 y 500",
                                         "lantern x 800 y 500"};
    static struct field fields[COUNT(scenes)];

    for (int i = 0; i < COUNT(scenes); i++) {
        fields[i] = field_of(sentence("pot x 1400\n%s", scenes[i]).text);
        for (int j = 0; j <= i; j++)
            HOLDS(field_equal(&fields[i], &fields[j]) == (i == j),
                  "'%s' and '%s'", scenes[i], scenes[j]);
    }
}
END_TEST

START_TEST(a_field_knows_its_pots_its_ceiling_and_its_period)
{
    struct field field = field_of(
        "pot x 600 decoy\npot x 1000 earless\npot x 1400 earless\nrafters "
        "height 500\nrafters height 600\ngust 4\nwind 1\nperiod 2");

    ck_assert_int_eq(field_nearest_pot(&field, UNITS(800))->x, 600);
    ck_assert_int_eq(field_nearest_pot(&field, UNITS(801))->x, 1000);
    ck_assert_int_eq(field_nearest_target(&field, 0)->pot.x, 1000);
    ck_assert(!field_has_ears(&field));
    ck_assert_uint_eq(field_bodies_of(&field, BODY_RAFTERS), 8 + 16);
    ck_assert_int_eq(field_ceiling(&field), 500);
    ck_assert(field_at(&field, -1).step == 119 &&
              field_at(&field, 121).step == 1);
    ck_assert(field_wind_at(&field, 30) == 50 &&
              field_wind_at(&field, 90) == -30);
}
END_TEST

START_TEST(each_kind_of_body_has_its_bounds)
{
    static const struct {
        const char *line;
        struct bounds bounds;
    } cases[] = {{"pot x 800 stand 50", {680, 0, 920, 335}},
                 {"pot x 800 stand 50 ears 90 mouth 70 height 200 swing 10",
                  {650, 50, 950, 255}},
                 {"screen x 800 height 300", {740, 0, 860, 300}},
                 {"gate x 800 y 400", {750, 0, 850, 1000}},
                 {"gong x 800 y 400", {693, 293, 907, 507}},
                 {"drum x 800", {680, 0, 920, 140}},
                 {"canopy x 800 y 400", {660, 400, 940, 460}},
                 {"lantern x 800 y 400", {740, 340, 860, 460}},
                 {"ring x 800 y 400", {750, 350, 850, 450}}};

    for (int i = 0; i < COUNT(cases); i++) {
        struct field field =
            field_of(sentence("%s\npot x 1400", cases[i].line).text);
        struct bounds bounds = body_bounds(&field.bodies[0]);

        HOLDS(memcmp(&bounds, &cases[i].bounds, sizeof bounds) == 0, "%s",
              cases[i].line);
    }
}
END_TEST

START_TEST(each_trait_has_its_documented_range)
{
    static const char *const cases[][2] = {{"pot x", "400 to 1600"},
                                           {"pot stand", "0 to 500"},
                                           {"pot height", "140 to 280"},
                                           {"pot mouth", "30 to 140"},
                                           {"pot ears", "30 to 90"},
                                           {"pot swing", "0 to 250"},
                                           {"pot phase", "0 to 99"},
                                           {"rafters height", "400 to 760"},
                                           {"screen height", "200 to 760"},
                                           {"gate y", "160 to 760"},
                                           {"gate radius", "60 to 160"},
                                           {"gong y", "100 to 800"},
                                           {"gong radius", "60 to 160"},
                                           {"gong tilt", "0 to 179"},
                                           {"drum height", "80 to 400"},
                                           {"drum radius", "60 to 160"},
                                           {"canopy y", "200 to 780"},
                                           {"canopy radius", "60 to 400"},
                                           {"lantern y", "120 to 780"},
                                           {"ring y", "60 to 780"},
                                           {"gust", "1 to 90"},
                                           {"period", "1.5 to 6.0"}};
    struct scene scene;
    struct fault fault;

    for (int i = 0; i < COUNT(cases); i++) {
        HOLDS(!scene_parse(sentence("%s -1", cases[i][0]).text, &scene, &fault),
              "%s", cases[i][0]);
        CONTAINS(fault.text, sentence("(%s)", cases[i][1]).text);
    }
}
END_TEST

START_TEST(a_body_may_come_just_to_the_walls_and_to_what_swings)
{
    static const char *const cases[][2] = {
        /* What fits, and what just does not. */
        {"ring x 410 y 99", "ring x 409 y 99"},
        {"ring x 1550 y 99", "ring x 1551 y 99"},
        {"lantern x 630 y 500", "lantern x 631 y 500"},
        {"lantern x 970 y 500", "lantern x 969 y 500"},
        {"lantern x 800 y 340", "lantern x 800 y 341"},
        {"lantern x 800 y 660", "lantern x 800 y 659"},
        {"ring x 800 y 500", "wind 1 2"}};

    struct scene scene;
    struct fault fault;

    for (int i = 0; i < COUNT(cases); i++)
        for (int j = 0; j < 2; j++)
            HOLDS(scene_parse(sentence("venue lake\npot x 1300\nlantern x 800 "
                                       "y 500 swing 10\n%s",
                                       cases[i][j])
                                  .text,
                              &scene, &fault) == (j == 0),
                  "%s", cases[i][j]);
    ck_assert(!scene_parse("pot x 900", &scene, &fault));
    CONTAINS(fault.text, "no 'venue' line");
}
END_TEST

START_TEST(a_scene_is_written_with_only_what_is_unusual)
{
    const char *tidy = "venue lake\nwind -3\ngust 2\nperiod 1.5\npot x 1400 "
                       "stand 9 height 200 mouth 70 ears 40 swing 5 phase "
                       "7\npot x 500 earless decoy\nrafters height 700\ngong x "
                       "900 y 500 radius 70 tilt 0\ndrum x 900\n";
    char text[RECORD_TEXT_SIZE] = "";
    struct scene scene;
    struct fault fault;

    HOLDS(scene_parse(tidy, &scene, &fault), "%s", fault.text);
    scene_format(&scene, "", text, sizeof text);
    ck_assert_str_eq(text, tidy);

    struct field needless = field_of("pot x 900 phase 5 earless ears 50"),
                 plain = field_of("pot x 900 earless");

    ck_assert(field_equal(&needless, &plain));
}
END_TEST

START_TEST(a_trajectory_counts_the_steps_since_a_bank_and_turns_the_shaft)
{
    static struct trajectory trajectory;
    struct field field =
        field_of("pot x 1450\ngong x 800 y 420\nring x 600 y 450");
    int bank = 0;

    trajectory_compute(&trajectory, (struct launch){450, 1230}, &field);
    while (trajectory.steps[bank].since_bank == -1)
        bank++;

    const struct trajectory_step *first = trajectory.steps, *at = first + bank;

    ck_assert(at[0].since_bank == 0 && at[3].since_bank == 3);
    ck_assert(first->speed / 100 == 1230 && first->threaded == 0 &&
              at->threaded == 4);
    ck_assert(first->ahead_x == 707107 && first->ahead_y == 707107);
    ck_assert(at[0].ahead_x > 0 && at[9].ahead_x < 0);
    ck_assert_int_eq(at[1].ahead_x, 104833);
    trajectory.end.bounces = 1;
    trajectory.end.first_bounce_step = 7;
    ck_assert(trajectory_since_bounce(&trajectory, 5) == -1 &&
              trajectory_since_bounce(&trajectory, 7) == 0 &&
              trajectory_since_bounce(&trajectory, 9) == 2);
}
END_TEST

SUITE(field, an_arrow_meets_whichever_body_comes_first,
      the_step_of_release_decides_a_throw_at_a_swinging_pot,
      a_trajectory_keeps_every_step_of_its_flight,
      fields_are_equal_only_if_every_trait_is,
      a_field_knows_its_pots_its_ceiling_and_its_period,
      each_kind_of_body_has_its_bounds, each_trait_has_its_documented_range,
      a_body_may_come_just_to_the_walls_and_to_what_swings,
      a_scene_is_written_with_only_what_is_unusual,
      a_trajectory_counts_the_steps_since_a_bank_and_turns_the_shaft)
