#include "rules/rules2.h"

#include "base/date.h"
#include "formats/match_code.h"
#include "formats/record_parse.h"
#include "formats/record_text.h"
#include "rules/model.h"
#include "rules/rng.h"
#include "rules/scene.h"
#include "support/support.h"

#define HEAD                                                                   \
    "touhu-record 1\nrules %d\nmode match\nseed 7\nbegan "                     \
    "2026-12-25T18:30:00Z\nuid 1\n"

START_TEST(every_round_in_the_table_is_hit_by_its_own_throw)
{
    for (int row = 0; row < RULES2_TWISTS * LEVELS * ROUNDS_A_LEVEL; row++) {
        const struct tabled_round *tabled =
            &rules2_table[row % RULES2_TWISTS][row / RULES2_TWISTS % LEVELS]
                         [row / RULES2_TWISTS / LEVELS];
        struct attempt attempt = {
            .launch = {tabled->angle_tenths, tabled->power_hundredths},
            .step = tabled->step};
        struct field fields[ARROWS_PER_ROUND];
        struct round round;
        struct scene scene;
        struct fault fault;

        HOLDS(scene_parse(tabled->scene, &scene, &fault), "%s: %s",
              tabled->scene, fault.text);
        rules2_lay_out_round(tabled, (enum twist)(row % RULES2_TWISTS), &round,
                             fields);
        HOLDS(attempt_throw(&attempt, fields).fate == FATE_POT, "%s",
              tabled->scene);
        HOLDS(round.windy == (strstr(tabled->scene, "wind") != NULL ||
                              strstr(tabled->scene, "gust") != NULL),
              "%s", tabled->scene);
    }
}
END_TEST

START_TEST(a_daily_opens_and_closes_with_its_twist_and_no_two_days_are_alike)
{
    struct layout yesterday = {0}, today;
    int met[RULES2_TWISTS][DAYS_A_WEEK] = {{0}};

    for (int day = SOME_DAY; day < SOME_DAY + RULES2_TWISTS * DAYS_A_WEEK;
         day++) {
        enum twist twist = rules2_daily_twist(day);

        rules2.lay_out(mode_seed_of_day(MODE_DAILY, day), &today);
        HOLDS(today.rounds[0].twist == twist &&
                  today.rounds[2].twist == twist &&
                  today.rounds[1].twist != twist,
              "day %d", day);
        HOLDS(!field_equal(&today.fields[0], &today.fields[ARROWS - 1]) &&
                  !field_equal(today.fields, yesterday.fields),
              "day %d", day);
        ck_assert_int_eq(met[twist][date_weekday(day)]++, 0);
        yesterday = today;
    }
    ck_assert_int_eq(date_weekday(SOME_DAY), 4);
}
END_TEST

START_TEST(several_pots_take_turns_to_be_the_one)
{
    struct field fields[ARROWS_PER_ROUND];
    struct round round;

    rules2_lay_out_round(&rules2_table[TWIST_POTS][0][0], TWIST_POTS, &round,
                         fields);
    for (int i = 1; i < ARROWS_PER_ROUND; i++)
        ck_assert_int_ne(field_nearest_target(&fields[i], 0)->pot.x,
                         field_nearest_target(&fields[i - 1], 0)->pot.x);
}
END_TEST

START_TEST(
    a_match_with_moving_things_is_written_in_format_1_and_comes_back_whole)
{
    int steps = 0;

    for (int seed = 0; seed < 25; seed++) {
        struct record record =
                          home_new_record(&(struct home){0}, &rules2, seed, 0),
                      read;
        char text[RECORD_TEXT_SIZE];
        struct match match, again;
        struct fault fault;

        for (record_begin_match(&record, &match); !match_is_over(&match);) {
            struct attempt attempt =
                model_attempt(&master_skill, &match, (uint64_t)seed);

            steps += attempt.step != 0;
            record_play(&record, &match, attempt);
        }
        HOLDS(record_parse(text, record_format(&record, text), &read, &again,
                           &fault),
              "%s", fault.text);
        CONTAINS(text, "touhu-record 1\nrules 2\n");
        ck_assert_int_eq(again.tally[0].score, match.tally[0].score);
        for (int i = 0; i < record.seat[0].attempts; i++)
            HOLDS(read.seat[0].attempt[i].step ==
                      record.seat[0].attempt[i].step,
                  "%s", text);
    }
    ck_assert_int_gt(steps, 20);
}
END_TEST

START_TEST(a_step_may_be_left_out_and_rules_1_has_none)
{
    struct sentence bare = sentence(HEAD "throw 1 mouth 45 10.46\nend 1\n", 2);
    struct sentence old =
        sentence(HEAD "throw 1 mouth 45 10.46 12\nend 1\n", 1);
    struct record record;
    struct match match;
    struct fault fault;

    ck_assert(
        record_parse(bare.text, strlen(bare.text), &record, &match, &fault));
    ck_assert_int_eq(record.seat[0].attempt[0].step, 0);
    ck_assert(
        !record_parse(old.text, strlen(old.text), &record, &match, &fault));
    CONTAINS(fault.text, "7: nothing moves");
}
END_TEST

START_TEST(a_code_names_its_layout_and_any_one_wrong_character_is_noticed)
{
    struct rng rng = {5};
    struct layout_name read;
    struct fault fault;

    for (int i = 0; i < 300; i++) {
        int64_t seed = (int64_t)(rng_next(&rng) &
                                 (i % 2 ? LARGEST_SEED : LARGEST_SHORT_SEED));
        struct sentence code =
            match_code_format((struct layout_name){&rules2, seed});
        char *wrong = &code.text[rng_between(&rng, 1, 6)];

        HOLDS(i % 2 || strlen(code.text) == 7, "%s", code.text);
        HOLDS(match_code_parse(code.text, &read, &fault) &&
                  read.rules == &rules2 && read.seed == seed,
              "%s", code.text);
        *wrong = *wrong == 'X' ? '5' : 'X';
        HOLDS(!match_code_parse(code.text, &read, &fault), "%s", code.text);
    }
}
END_TEST

START_TEST(codes_are_frozen_and_a_number_is_rules_1_and_no_code_is_a_daily)
{
    struct layout_name read;
    struct fault fault;

    ck_assert_str_eq(match_code_format((struct layout_name){&rules2, 33}).text,
                     "B00011A");
    ck_assert(match_code_parse("bOo0Ila", &read, &fault) && read.seed == 33);
    ck_assert(match_code_parse("33", &read, &fault) && read.rules == &rules1 &&
              read.seed == 33);
    ck_assert(!match_code_parse(
        match_code_format((struct layout_name){
                              &rules2, mode_seed_of_day(MODE_DAILY, SOME_DAY)})
            .text,
        &read, &fault));
    ck_assert(!match_code_parse("D00011C", &read, &fault));
    CONTAINS(fault.text, "newer touhu");
}
END_TEST

START_TEST(a_code_of_the_wrong_length_or_letters_is_refused)
{
    static const char *const wrong[] = {"B0011A",  "B00000011A0", "B000U1A",
                                        "A00000A", "A000001",     "4294967296"};
    struct layout_name read;
    struct fault fault;

    for (int i = 0; i < COUNT(wrong); i++)
        HOLDS(!match_code_parse(wrong[i], &read, &fault), "%s passed",
              wrong[i]);
    ck_assert(match_code_parse("B00000011A", &read, &fault) && read.seed == 33);
    ck_assert(!match_code_parse("z00000t", &read, &fault));
    CONTAINS(fault.text, "newer touhu");

    struct sentence longest = match_code_format(
                        (struct layout_name){&rules2, LARGEST_SEED}),
                    plain =
                        match_code_format((struct layout_name){&rules1, 33});

    ck_assert_str_eq(longest.text, "B3ZZZZZZZ");
    ck_assert_str_eq(plain.text, "33");
    ck_assert(match_code_parse(longest.text, &read, &fault));
}
END_TEST

SUITE(rules2, every_round_in_the_table_is_hit_by_its_own_throw,
      a_daily_opens_and_closes_with_its_twist_and_no_two_days_are_alike,
      several_pots_take_turns_to_be_the_one,
      a_match_with_moving_things_is_written_in_format_1_and_comes_back_whole,
      a_step_may_be_left_out_and_rules_1_has_none,
      a_code_names_its_layout_and_any_one_wrong_character_is_noticed,
      codes_are_frozen_and_a_number_is_rules_1_and_no_code_is_a_daily,
      a_code_of_the_wrong_length_or_letters_is_refused)
