/* Finding what would score: bands, corrections, goals and solutions. */
#include "formats/trial_book.h"
#include "rules/band.h"
#include "rules/classic.h"
#include "rules/correction.h"
#include "rules/goal.h"
#include "rules/rules2.h"
#include "rules/seal_goal.h"
#include "rules/solver.h"
#include "support/support.h"

static struct scene
scene_of(const char *lines)
{
    struct scene scene;
    struct fault fault;

    HOLDS(scene_parse(sentence("venue hall\n%s", lines).text, &scene, &fault),
          "%s", fault.text);
    return scene;
}

static bool
scores(const struct field *field, int angle, int step)
{
    return band_flight(field, &rules2.meter, angle, step).fate == FATE_POT;
}

START_TEST(every_search_finds_a_whole_band_of_steps_that_score)
{
    const struct field field = scene_of("pot x 1000 swing 60").field;
    const struct meter *meter = &rules2.meter;
    const struct goal goal = goal_of(FATE_POT);

    for (int angle = 400; angle <= 550; angle += 10) {
        struct band band = band_find(&field, meter, angle, goal, 0);

        ck_assert_int_gt(band.steps, 0);
        for (int step = -1; step <= band.steps; step++)
            ck_assert(scores(&field, angle, band.first + step) ==
                      (step >= 0 && step < band.steps));
        for (int step = 0; step < band.steps; step++) {
            struct band around =
                band_around(&field, meter, angle, goal, band.first + step);

            ck_assert(around.first == band.first && around.steps == band.steps);
        }
        ck_assert_int_eq(
            band_at_least(&field, meter, angle, goal, band.steps).steps,
            band.steps);
        ck_assert_int_eq(
            band_at_least(&field, meter, angle, goal, band.steps + 1).steps, 0);
    }
    ck_assert_int_eq(band_lateness_ms((struct band){10, 5}, 12), 0);
    ck_assert_int_eq(band_lateness_ms((struct band){10, 4}, 10), -25);
}
END_TEST

START_TEST(the_nearest_fair_band_need_not_be_the_longest)
{
    const struct field field =
        scene_of("pot x 800 mouth 140\npot x 1150").field;
    const struct goal goal = goal_of(FATE_POT);
    struct band longest = band_find(&field, &rules2.meter, 500, goal, 77);
    struct band late = band_nearest(&field, &rules2.meter, 500, goal, 77);

    ck_assert(late.first > longest.first && late.steps < longest.steps);
    ck_assert_int_eq(band_nearest(&field, &rules2.meter, 500, goal, 0).first,
                     longest.first);
}
END_TEST

START_TEST(the_field_moves_during_a_charge_unless_play_is_untimed)
{
    const struct field field = scene_of("pot x 1000 swing 200").field,
                       pressed = field_at(&field, 20);
    struct meter meter = rules2.meter;

    for (int instant = 0; instant <= 1; instant++) {
        struct attempt attempt = {.launch = {450, meter_power(&meter, 56)},
                                  .step = instant ? 20 : 76};

        meter.instant = instant;
        ck_assert_int_eq(attempt_field_at_press(&attempt, &field, &meter).step,
                         20);
        ck_assert_int_eq(band_flight(&pressed, &meter, 450, 56).end.x,
                         attempt_throw(&attempt, &field).end.x);
    }
    ck_assert_int_eq(
        attempt_meter_step(&(struct attempt){.fumbled = true}, &meter), 78);
}
END_TEST

START_TEST(a_correction_is_the_least_change_that_gives_a_window)
{
    static const struct {
        const char *scene;
        enum fate fate;
        bool is_classic;
        const char *wanted;
    } cases[] = {
        /* The best angle, then degrees and moments from 0°, 15°, ... 90°. */
        {"pot x 1000", FATE_POT, false,
         "270: 25,0 10,0 0,0 0,0 0,0 -7,0 -22,0"},
        {"pot x 1000 ears 70", FATE_EAR, false,
         "690: 22,0 7,0 0,0 0,0 0,0 -4,0 -19,0"},
        {"pot x 1000", FATE_POT, true, "280: 24,0 9,0 0,0 0,0 0,0 -6,0 -21,0"},
        {"pot x 1000 mouth 40", FATE_POT, false,
         "280: 27,0 12,0 0,0 0,0 0,0 -9,0 -24,0"},
        {"pot x 1150 swing 250 mouth 70", FATE_POT, false,
         "420: 25,0 10,0 0,0 0,0 0,-3 -16,0 -31,0"},
        {"pot x 1000 earless", FATE_EAR, false,
         "-1: none none none none none none none"},
    };

    for (int i = 0; i < COUNT(cases); i++) {
        const struct meter *meter =
            cases[i].is_classic ? &classic_meter : &rules2.meter;
        const struct field field = scene_of(cases[i].scene).field;
        const struct goal goal = goal_of(cases[i].fate);
        struct sentence got =
            sentence("%d:", correction_best_angle(&field, meter, goal));

        for (int angle = 0; angle <= RIGHT_ANGLE_TENTHS; angle += 150) {
            struct correction change =
                correction_find(&field, meter, angle, goal);

            text_append(
                got.text, sizeof got.text, " %s",
                change.is_possible
                    ? sentence("%d,%d", change.degrees, change.moments).text
                    : "none");
        }
        ck_assert_str_eq(got.text, cases[i].wanted);
    }
}
END_TEST

START_TEST(a_goal_is_met_only_by_its_own_path)
{
    static const struct {
        struct course course;
        bool is_met;
    } cases[] = {{{0, 1, 4}, true},
                 {{0, 2, 9}, true},
                 {{1, 1, 4}, false},
                 {{0, 0, 4}, false},
                 {{0, 1, 1}, false}};
    const struct goal goal = {FATE_POT, .banks = 1, .threads = 4 + 8,
                              .excluded_pots = 2};

    for (int i = 0; i < COUNT(cases); i++)
        HOLDS(goal_is_met(goal, &(struct flight){.fate = FATE_POT,
                                                 .course = cases[i].course}) ==
                  cases[i].is_met,
              "case %d", i);
}
END_TEST

START_TEST(the_next_arrow_aims_for_the_first_seal_that_is_left)
{
    static const struct {
        enum seal_kind second, third;
        const char *arrows;
        enum call call;
        struct goal goal;
    } cases[] = {
        {SEAL_BANKS, SEAL_GATES, "", CALL_PLAIN, {.fate = FATE_POT}},
        {SEAL_BANKS, SEAL_GATES, "O", CALL_PLAIN, {FATE_POT, .banks = 1}},
        {SEAL_DOUBLE_BANKS, SEAL_GATES, "O", CALL_FINE, {FATE_EAR, .banks = 2}},
        {SEAL_GATES, SEAL_BANKS, "O", CALL_PLAIN, {FATE_POT, .threads = 4}},
        {SEAL_RINGS, SEAL_BANKS, "O", CALL_PLAIN, {FATE_POT, .threads = 16}},
        {SEAL_POTS,
         SEAL_BANKS,
         "O",
         CALL_PLAIN,
         {FATE_POT, .excluded_pots = 2}},
        {SEAL_RUN, SEAL_POTS, "O", CALL_PLAIN, {FATE_POT, .excluded_pots = 2}},
        {SEAL_POTS, SEAL_EARS, "O", CALL_FINE, {.fate = FATE_EAR}},
        {SEAL_RUN, SEAL_EARS, "O", CALL_PLAIN, {.fate = FATE_EAR}},
        {SEAL_RUN, SEAL_EARS, "Ox", CALL_PLAIN, {.fate = FATE_POT}},
        {SEAL_HITS, SEAL_EARS, "OOx", CALL_PLAIN, {.fate = FATE_EAR}},
        {SEAL_BANKS, SEAL_GATES, "Oxxx", CALL_PLAIN, {.fate = FATE_POT}},
    };
    struct trial trial = {
        .scene = scene_of("pot x 1000\npot x 1400\ngate x 600 y 500\nring x "
                          "700 y 500\nring x 800 y 500"),
        .arrows = 4,
        .seals = {{SEAL_HITS, 1}}};
    struct match match;

    for (int i = 0; i < COUNT(cases); i++) {
        trial.seals[1] = (struct seal){cases[i].second, 2};
        trial.seals[2] = (struct seal){cases[i].third, 2};
        trial_begin_match(&trial, &match);
        /* A hit goes through the first ring, into the second pot. */
        for (const char *arrow = cases[i].arrows; *arrow; arrow++)
            match_score(
                &match, (struct attempt){0},
                &(struct flight){.fate = *arrow == 'O' ? FATE_POT : FATE_FLOOR,
                                 .course = {1, 0, 8}});

        struct goal goal = goal_of_next_arrow(&match, cases[i].call);

        HOLDS(memcmp(&goal, &cases[i].goal, sizeof goal) == 0, "case %d", i);
    }
}
END_TEST

START_TEST(a_trial_shows_the_wind_if_it_has_any_or_gusts)
{
    static const char *const lines[] = {"", "wind -1", "gust 1"};
    struct match match;

    for (int i = 0; i < COUNT(lines); i++) {
        trial_begin_match(
            &(struct trial){
                .scene = scene_of(sentence("pot x 900\n%s", lines[i]).text),
                .arrows = 1},
            &match);
        ck_assert(match.layout.rounds[0].windy == (i > 0) &&
                  match.layout.rounds[0].venue == VENUE_HALL);
    }
}
END_TEST

START_TEST(a_way_covers_another_if_it_earns_no_less)
{
    static const struct {
        struct course course;
        enum call call;
        bool covers;
    } cases[] = {{{1, 2, 4}, CALL_FINE, true},  {{1, 3, 12}, CALL_FINE, true},
                 {{0, 2, 4}, CALL_FINE, false}, {{1, 1, 4}, CALL_FINE, false},
                 {{1, 2, 8}, CALL_FINE, false}, {{1, 2, 4}, CALL_PLAIN, false}};
    const struct way other = {.attempt.call = CALL_FINE,
                              .flight.course = {1, 3, 4}};

    for (int i = 0; i < COUNT(cases); i++)
        HOLDS(way_covers(&(struct way){.attempt.call = cases[i].call,
                                       .flight.course = cases[i].course},
                         &other) == cases[i].covers,
              "case %d", i);
}
END_TEST

START_TEST(the_solver_gives_the_widest_windows_and_the_fewest_throws)
{
    static const struct {
        int trial;
        const char *wanted;
    } cases[] = {{1, "3 throws, window 8, first 410 1163 0"},
                 {6, "4 throws, window 6, first 650 1306 0"},
                 {10, "4 throws, window 8, first 600 1124 0"},
                 {15, "2 throws, window 8, first 840 1371 0"},
                 {20, "4 throws, window 15, first 560 1410 0"},
                 {27, "2 throws, window 6, first 120 1397 0"}};
    struct trial trial;

    for (int i = 0; i < COUNT(cases); i++) {
        trial_book_open(cases[i].trial, &trial);

        struct solution solution = solver_solve(&trial);
        const struct attempt *first = solution.attempt;
        struct sentence got =
            sentence("%d throws, window %d, first %d %d %d", solution.attempts,
                     solution.window, first->launch.angle_tenths,
                     first->launch.power_hundredths, first->step);

        ck_assert_int_eq(solution.seals, SEALS);
        ck_assert_str_eq(got.text, cases[i].wanted);
    }
}
END_TEST

SUITE(advice, every_search_finds_a_whole_band_of_steps_that_score,
      the_nearest_fair_band_need_not_be_the_longest,
      the_field_moves_during_a_charge_unless_play_is_untimed,
      a_correction_is_the_least_change_that_gives_a_window,
      a_goal_is_met_only_by_its_own_path,
      the_next_arrow_aims_for_the_first_seal_that_is_left,
      a_trial_shows_the_wind_if_it_has_any_or_gusts,
      a_way_covers_another_if_it_earns_no_less,
      the_solver_gives_the_widest_windows_and_the_fewest_throws)
