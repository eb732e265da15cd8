#include "rules/rules3.h"

#include "formats/match_code.h"
#include "profile/daily_post.h"
#include "rules/rules2.h"
#include "rules/rules3_table.h"
#include "rules/scene.h"
#include "support/support.h"

#define DAYS_IN_A_LEAP_YEAR 366

START_TEST(both_ways_of_every_round_land_and_the_fine_one_pays_more)
{
    struct match match;
    struct scene scene;
    struct fault fault;

    for (int day = SOME_DAY; day < SOME_DAY + RULES3_DAYS; day++) {
        for (enum call call = 0; call < CALLS; call++) {
            match_begin(&match, &rules3, mode_seed_of_day(MODE_DAILY, day), 1);
            while (!match_is_over(&match)) {
                const struct station *station =
                    &rules3_table[day % RULES3_DAYS * ROUNDS +
                                  match_arrow(&match) / ARROWS_PER_ROUND]
                         .station;

                HOLDS(scene_parse(station->scene, &scene, &fault), "%s",
                      fault.text);
                match_play(&match, station_attempt(station, call));
            }
            HOLDS(match.tally[0].score == (call == CALL_PLAIN ? 105 : 225),
                  "day %d", day);
        }
    }
}
END_TEST

START_TEST(no_round_comes_twice_in_a_year_of_dailies)
{
    static struct field seen[DAYS_IN_A_LEAP_YEAR * ROUNDS];
    struct layout layout;

    for (int i = 0; i < COUNT(seen); i++) {
        rules3.lay_out(mode_seed_of_day(MODE_DAILY, SOME_DAY + i / ROUNDS),
                       &layout);
        seen[i] = layout.fields[(size_t)(i % ROUNDS) * ARROWS_PER_ROUND];
        for (int earlier = 0; earlier < i; earlier++)
            HOLDS(!field_equal(&seen[i], &seen[earlier]), "%d and %d", earlier,
                  i);
    }
}
END_TEST

START_TEST(a_daily_opens_and_closes_with_its_twist_and_a_match_has_three)
{
    struct layout layout;
    const struct round *rounds = layout.rounds;

    for (int i = 0; i < RULES3_DAYS; i++) {
        rules3.lay_out(mode_seed_of_day(MODE_DAILY, SOME_DAY + i), &layout);
        HOLDS(rounds[0].twist == rounds[2].twist &&
                  rounds[0].twist != rounds[1].twist &&
                  rounds[0].twist > TWIST_POTS && rounds[1].twist > TWIST_POTS,
              "day %d", i);
        rules3.lay_out(i, &layout);
        for (int round = 0; round < ROUNDS; round++)
            HOLDS(rounds[round].twist != rounds[(round + 1) % ROUNDS].twist,
                  "seed %d", i);
    }
}
END_TEST

START_TEST(a_code_of_rules_3_begins_with_c)
{
    struct layout_name read;
    struct fault fault;

    ck_assert_str_eq(match_code_format((struct layout_name){&rules3, 33}).text,
                     "C00011B");
    ck_assert(match_code_parse("c00011b", &read, &fault) &&
              read.rules == &rules3);
}
END_TEST

static struct path
post_daily(const struct storage *storage, const struct rules *rules, int day)
{
    struct record record =
        new_record_by(rules, MODE_DAILY, day, &storage->home);

    play_arrows(&record, "xxxxxxxxxxxx");
    return post_record(storage->shared_path, record, "");
}

START_TEST(a_server_finishes_the_day_of_an_upgrade_under_the_old_rules)
{
    struct path shared = fresh_shared_folder();
    struct storage storage = {fresh_home(), .shared_path = shared.text};

    post_daily(&storage, &rules2, SOME_DAY - 1);
    ck_assert_ptr_eq(daily_rules(&storage, SOME_DAY), &rules3);
    write_text(post_daily(&storage, &rules2, SOME_DAY).text, "junk");
    ck_assert_ptr_eq(daily_rules(&storage, SOME_DAY), &rules3);
    post_daily(&storage, &rules2, SOME_DAY);
    ck_assert_ptr_eq(daily_rules(&storage, SOME_DAY), &rules2);
    ck_assert_ptr_eq(daily_rules(&storage, SOME_DAY + 1), &rules3);

    /* Once the server has moved on, an old program cannot take it back. */
    post_daily(&storage, &rules3, SOME_DAY + 1);
    post_daily(&storage, &rules2, SOME_DAY + 2);
    ck_assert_ptr_eq(daily_rules(&storage, SOME_DAY + 2), &rules3);
    ck_assert_ptr_eq(daily_rules(&storage, SOME_DAY), &rules2);
}
END_TEST

SUITE(rules3, both_ways_of_every_round_land_and_the_fine_one_pays_more,
      no_round_comes_twice_in_a_year_of_dailies,
      a_daily_opens_and_closes_with_its_twist_and_a_match_has_three,
      a_code_of_rules_3_begins_with_c,
      a_server_finishes_the_day_of_an_upgrade_under_the_old_rules)
