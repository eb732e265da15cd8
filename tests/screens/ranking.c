/* Which dailies count, on the boards and on the daily's card. */
#include <sys/stat.h>

#include "support/sitting.h"
#include "support/support.h"

#define SHOWS(text) CONTAINS(sitting_text(), text)
#define NO_HITS "xxxxxxxxxxxx"
#define ONE_HIT "Oxxxxxxxxxxx"
#define AN_EAR "@xxxxxxxxxxx"

static struct home home;
static struct path shared;

static void
open_folders(void)
{
    home = fresh_home();
    shared = fresh_shared_folder();
}

static struct path
post_game(const char *guest, enum mode mode, const char *arrows)
{
    struct record record = new_record(mode, SOME_DAY, &home);

    play_arrows(&record, arrows);

    struct path path = post_record(shared.text, record, guest);

    ck_assert_int_eq(chmod(path.text, 0644), 0);
    return path;
}

static void
save_untimed_daily(int day, const char *arrows)
{
    struct saved_game game = {.record = new_record(MODE_DAILY, day, &home)};
    struct fault fault;

    game.record.untimed = true;
    play_arrows(&game.record, arrows);
    HOLDS(home_save(&home, &game, &fault), "%s", fault.text);
}

START_TEST(a_record_that_anyone_else_can_write_is_not_ranked)
{
    open_folders();
    post_game("Owner", MODE_DAILY, ONE_HIT);
    ck_assert(chmod(post_game("Group", MODE_DAILY, AN_EAR).text, 0664) == 0 &&
              chmod(post_game("World", MODE_DAILY, AN_EAR).text, 0646) == 0);
    sitting_start(IN_LINES, "scores");
    SHOWS("1 Owner");
    LACKS(sitting_text(), "Group");
    LACKS(sitting_text(), "World");
}
END_TEST

START_TEST(a_match_that_is_posted_as_a_daily_is_not_ranked)
{
    open_folders();
    post_game("Ann", MODE_DAILY, ONE_HIT);
    post_game("Wen", MODE_MATCH, AN_EAR);
    sitting_start(IN_LINES, "scores");
    SHOWS("1 Ann");
    LACKS(sitting_text(), "Wen");
}
END_TEST

START_TEST(equal_scores_share_a_place_and_the_next_place_is_skipped)
{
    open_folders();
    post_game("Ann", MODE_DAILY, AN_EAR);
    post_game("Bo", MODE_DAILY, AN_EAR);
    post_game("Wen", MODE_DAILY, ONE_HIT);
    sitting_start(IN_LINES, "scores");
    SHOWS("1 Ann");
    SHOWS("1 Bo");
    SHOWS("3 Wen");
}
END_TEST

START_TEST(todays_games_stay_closed_until_ones_own_is_finished)
{
    open_folders();
    post_game("Wen", MODE_DAILY, ONE_HIT);
    save_game(&home, MODE_DAILY, SOME_DAY, "xx");
    for (const char *key = "\rp"; *key != '\0'; key++) {
        sitting_start(IN_LINES, "scores");
        sitting_press(*key);
        SHOWS("Play today's daily first");
    }
}
END_TEST

START_TEST(an_untimed_daily_is_not_the_best_on_a_timed_ones_card)
{
    open_folders();
    save_untimed_daily(SOME_DAY - 1, AN_EAR);
    save_game(&home, MODE_DAILY, SOME_DAY, ONE_HIT);
    sitting_start(IN_LINES, "daily");
    SHOWS("Best 10 ");
    SHOWS("2 days in a row");
}
END_TEST

START_TEST(an_untimed_daily_says_so_on_its_card_and_when_it_is_shared)
{
    open_folders();
    save_untimed_daily(SOME_DAY, NO_HITS);
    sitting_start(IN_LINES, "daily");
    SHOWS("Daily 2026-12-25, untimed");
    CONTAINS(ui.exit_message.part[EXIT_DAILY],
             "touhu daily 2026-12-25, untimed\n");
}
END_TEST

START_TEST(an_unfinished_daily_breaks_the_days_in_a_row)
{
    open_folders();
    save_game(&home, MODE_DAILY, SOME_DAY - 2, NO_HITS);
    save_game(&home, MODE_DAILY, SOME_DAY - 1, "xx");
    save_game(&home, MODE_DAILY, SOME_DAY, NO_HITS);
    sitting_start(IN_LINES, "daily");
    SHOWS("1 day in a row");
}
END_TEST

SUITE(ranking, an_unfinished_daily_breaks_the_days_in_a_row,
      a_record_that_anyone_else_can_write_is_not_ranked,
      a_match_that_is_posted_as_a_daily_is_not_ranked,
      equal_scores_share_a_place_and_the_next_place_is_skipped,
      todays_games_stay_closed_until_ones_own_is_finished,
      an_untimed_daily_is_not_the_best_on_a_timed_ones_card,
      an_untimed_daily_says_so_on_its_card_and_when_it_is_shared)
