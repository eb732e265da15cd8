/* What is made of past dailies: the calendar, and a banquet with their ghosts.
 */
#include "play/match_driver.h"
#include "support/sitting.h"
#include "support/support.h"

#define SHOWS(text) CONTAINS(sitting_text(), text)
#define HALF "OOOOOOxxxxxx"

static struct record
only_game(const struct home *home, struct match *match)
{
    struct home_entry *entries;
    struct saved_game game;
    struct fault fault;

    ck_assert_int_eq(home_list(home, ANY_DAY, &entries), 1);
    HOLDS(home_load(home, entries[0], &game, match, &fault), "%s", fault.text);
    free(entries);
    return game.record;
}

START_TEST(a_past_daily_is_played_unranked_and_its_board_is_watched)
{
    struct path shared = fresh_shared_folder();
    struct home home = fresh_home();
    struct match match;

    post_as_guest("Mei", SOME_DAY - 8, HALF, false);
    sitting_start(IN_LINES, "");
    sitting_go((struct route){.screen = SCREEN_PROGRESS});
    sitting_wait(SECONDS(1));
    sitting_click_on("17  18");
    sitting_press_later(KEY_CODE_ENTER);
    sitting_miss(ARROWS);
    SHOWS("2026-12-17, unranked");
    LACKS(sitting_text(), "challenge");

    struct record game = only_game(&home, &match);

    ck_assert(game.is_practice && game.rules == &rules1 &&
              game.seed == mode_seed_of_day(MODE_DAILY, SOME_DAY - 8));
    sitting_press_later(KEY_CODE_TAB);
    sitting_settle();
    SHOWS("The daily of 2026-12-17");
    sitting_press_later(KEY_CODE_ENTER);
    SHOWS("Replay");
    SHOWS("Mei");
    sitting_end();
    ck_assert_int_eq(count_files(shared.text), 1);
}
END_TEST

START_TEST(the_calendar_stops_at_today_whose_daily_is_the_ranked_one)
{
    fresh_shared_folder();
    fresh_home();
    sitting_start(IN_LINES, "");
    sitting_go((struct route){.screen = SCREEN_CALENDAR});
    sitting_type("]jl");
    sitting_press_later(KEY_CODE_ENTER);

    const struct record *game =
        &((const struct match_driver *)ui.navigation.screen)->game.record;

    ck_assert(game->mode == MODE_DAILY &&
              game->seed == mode_seed_of_day(MODE_DAILY, SOME_DAY));
    sitting_end();
}
END_TEST

START_TEST(someone_alone_sits_with_ghosts_but_never_todays)
{
    struct home home = fresh_home();
    struct match match;

    fresh_shared_folder();
    post_as_guest("Today", SOME_DAY, HALF, false);
    sitting_start(IN_LINES, "banquet");
    LACKS(sitting_text(), "ghosts");
    sitting_end();
    post_as_guest("Mei", SOME_DAY - 2, HALF, false);
    sitting_start(IN_LINES, "banquet");
    sitting_press(KEY_CODE_DOWN);
    sitting_wait(SECONDS(3));
    sitting_press_later(KEY_CODE_ENTER);
    sitting_miss(ARROWS);
    SHOWS("play again");

    struct record game = only_game(&home, &match);

    ck_assert(game.mode == MODE_BANQUET && game.seats == 4 &&
              match_is_over(&match));
    ck_assert(game.seat[1].occupant == OCCUPANT_GHOST &&
              match.tally[1].hits == 6);
    ck_assert_str_eq(game.seat[1].name, "~Mei");
    sitting_end();
}
END_TEST

START_TEST(with_no_shared_folder_the_banquet_is_with_the_computers_players)
{
    struct home home = fresh_home();
    struct match match;

    setenv("TOUHU_SCORES", "/no/such/folder", 1);
    sitting_start(IN_LINES, "banquet");
    sitting_press_later(KEY_CODE_ENTER);
    sitting_miss(ARROWS);

    struct record game = only_game(&home, &match);

    ck_assert(game.seats == 4 && game.seat[3].occupant == OCCUPANT_MASTER &&
              match.tally[3].hits > 6);
    sitting_press_later(KEY_CODE_ENTER);
    SHOWS("Arrow 1/12");
    sitting_end();
}
END_TEST

SUITE(past_days, a_past_daily_is_played_unranked_and_its_board_is_watched,
      the_calendar_stops_at_today_whose_daily_is_the_ranked_one,
      someone_alone_sits_with_ghosts_but_never_todays,
      with_no_shared_folder_the_banquet_is_with_the_computers_players)
