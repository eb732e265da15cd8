/* Boards that are long, or that one account has set out to spoil. */
#include <unistd.h>

#include <pwd.h>

#include "base/date.h"
#include "boards/standings.h"
#include "files/no_inotify.h"
#include "support/sitting.h"
#include "support/support.h"

#define TEN "Oxxxxxxxxxxx"
#define TWENTY "@xxxxxxxxxxx"
#define HOSTILE_NAMES 60000
#define OTHER_UID 200000

#define SHOWS(text) CONTAINS(sitting_text(), text)

static struct home home;
static struct path folder;

static void
begin(void)
{
    home = fresh_home();
    folder = fresh_shared_folder();
}

static struct record
daily(int day, const char *arrows)
{
    struct record record = new_record(MODE_DAILY, day, &home);

    play_arrows(&record, arrows);
    return record;
}

static void
post_crowd(struct record record, const char *name, int count)
{
    for (int i = 0; i < count; i++)
        post_record(folder.text, record, sentence("%s %d", name, i).text);
}

static struct board
board_of(int day, int most)
{
    struct standings standings;
    struct board board = {0};
    struct fault fault;

    HOLDS(standings_open(&standings, &home, folder.text, SOME_DAY, &fault) &&
              standings_board(&standings, day, most, &board, &fault),
          "%s", fault.text);
    standings_close(&standings);
    return board;
}

/* They claim 999 points, half for another account and half for the owner. */
static void
link_many_times(const char *file)
{
    struct posting posting = {date_number(SOME_DAY), ARROWS, 999,
                              .league.rules = &rules1};
    struct sentence name;

    for (int i = 0; i < HOSTILE_NAMES; i++) {
        posting.uid = home.uid + i % 2;
        posting.guest_hash = (uint64_t)i + 1;
        name = posting_name(&posting);
        HOLDS(link(file, path_in(folder.text, name.text).text) == 0,
              "cannot link");
    }
}

START_TEST(a_folder_of_hostile_names_is_read_in_a_few_slices_and_keys_are_heard)
{
    int slices = 0;

    begin();
    post_record(folder.text, daily(SOME_DAY, TWENTY), "honest");
    link_many_times(
        post_record(folder.text, daily(SOME_DAY, TEN), "liar").text);
    sitting_start(IN_LINES, "scores");
    SHOWS("Reading the boards");
    sitting_press('m');
    SHOWS("The Journey");

    sitting_start(IN_LINES, "scores");
    for (; strstr(sitting_text(), "Reading the boards") != NULL; slices++)
        sitting_go((struct route){.screen = SCREEN_NONE});
    ck_assert_int_lt(slices, 10);
    SHOWS("1 honest");
    SHOWS("2 liar");
}
END_TEST

START_TEST(a_padded_record_is_not_even_read)
{
    begin();

    FILE *file = fopen(
        post_record(folder.text, daily(SOME_DAY, TEN), "padded").text, "a");

    ck_assert(file != NULL && fprintf(file, "%63000s", "\n") > 0 &&
              fclose(file) == 0);
    ck_assert_int_eq(board_of(SOME_DAY, 9).count, 0);
}
END_TEST

START_TEST(one_accounts_invented_guests_leave_anothers_row_in_reach)
{
    NEEDS_ROOT("to give a file to another account");
    begin();

    struct record invented = daily(SOME_DAY, TWENTY);

    invented.uid = OTHER_UID;
    post_crowd(invented, "fake", 150);
    post_record(folder.text, daily(SOME_DAY, TEN), "honest");

    struct board board = board_of(SOME_DAY, 100);

    ck_assert_int_eq(board.count, 101);
    ck_assert_str_eq(board.rows[100].guest, "honest");
    ck_assert_int_eq(board.rows[100].place, 0);
    board_free(&board);
}
END_TEST

START_TEST(down_at_the_end_reaches_every_row_and_no_place_is_guessed)
{
    begin();
    post_crowd(daily(SOME_DAY, "OOOxxxxxxxxx"), "a", 110);
    post_crowd(daily(SOME_DAY, "OOxxxxxxxxxx"), "b", 310);
    post_record(folder.text, daily(SOME_DAY, TEN), "");
    post_record(folder.text, daily(SOME_DAY, "xxxxxxxxxxxx"), "last");
    sitting_start(IN_LINES, "scores");
    for (int i = 0; i < 5; i++)
        sitting_press(']');
    SHOWS(" 1 a ");
    SHOWS(sentence("... %.8s", account_name(home.uid).text).text);
    SHOWS("Down shows more");
    for (int i = 0; i < 340 && !strstr(sitting_text(), "422/422"); i++) {
        sitting_press(KEY_CODE_DOWN);
        sitting_wait(MILLISECONDS(10));
    }
    SHOWS("111 b ");
    SHOWS(sentence("421 %.8s", account_name(home.uid).text).text);
    SHOWS("422 last");
    SHOWS("422/422");
    LACKS(sitting_text(), "Down shows more");
}
END_TEST

START_TEST(a_place_is_right_or_unknown_however_the_board_is_cut)
{
    static const char *const games[] = {"OOOxxxxxxxxx", "OOxxxxxxxxxx", TEN};

    begin();
    for (int i = 0; i < COUNT(games); i++)
        post_crowd(daily(SOME_DAY, games[i]), games[i], 3);
    post_record(folder.text, daily(SOME_DAY, TEN), "");
    for (int most = 1; most <= 10; most++) {
        struct board board = board_of(SOME_DAY, most);

        for (const struct row *row = board.rows; row < board.rows + board.count;
             row++)
            HOLDS(row->place == 10 - 3 * row->hits ||
                      (row->place == 0 && most < 7 && row_is_of(row, &home)),
                  "of %d, %d hits have place %d", most, row->hits, row->place);
        ck_assert_int_ge(board.count, most);
        board_free(&board);
    }
}
END_TEST

static time_t
changed_at(const char *path)
{
    struct stat status;

    HOLDS(chmod(path, 0644) == 0 && stat(path, &status) == 0, "no %s", path);
    return status.st_ctime;
}

START_TEST(a_claimed_date_wins_no_tie)
{
    struct stat first;

    begin();
    ck_assert_int_eq(
        stat(post_record(folder.text, daily(SOME_DAY, TEN), "honest").text,
             &first),
        0);

    struct path backdated = post_record(folder.text, daily(1, TEN), "1970");

    while (changed_at(backdated.text) == first.st_ctime)
        usleep(20000);

    struct board board = board_of(ANY_DAY, 9);

    ck_assert_int_eq(board.count, 2);
    ck_assert_str_eq(board.rows[0].guest, "honest");
    board_free(&board);
}
END_TEST

START_TEST(accounts_named_in_one_pass_are_named_as_one_by_one)
{
    /* Each comes twice, and not all have accounts. */
    for (int i = 0; i < 240; i++) {
        uid_t uid = i % 120 < 110 ? i % 120 : 65420 + i % 120;
        struct account_name name = account_name(uid);
        const struct passwd *account = getpwuid(uid);

        ck_assert_str_eq(name.text, account != NULL
                                        ? account->pw_name
                                        : sentence("#%u", uid).text);
    }
}
END_TEST

START_TEST(without_inotify_a_board_shows_new_rows_long_after_the_last_key)
{
    inotify_is_used_up = true;
    begin();
    sitting_start(IN_LINES, "scores");
    for (int i = 0; i < 2; i++) {
        struct sentence name = sentence("latecomer %d", i);

        sitting_wait(SECONDS(60));
        post_record(folder.text, daily(SOME_DAY, TEN), name.text);
        sitting_wait(SECONDS(1));
        SHOWS(name.text);
    }
}
END_TEST

START_TEST(a_board_sleeps_if_it_will_hear_of_new_rows_or_there_can_be_none)
{
    begin();
    sitting_start(IN_LINES, "scores");
    sitting_wait(SECONDS(20));
    ck_assert_int_eq(ui_deadline(&ui) == NEVER, inotify_hears(folder.text));
    setenv("TOUHU_SCORES", path_in(folder.text, "missing").text, 1);
    sitting_start(IN_LINES, "scores");
    sitting_wait(SECONDS(20));
    ck_assert(ui_deadline(&ui) == NEVER);
}
END_TEST

START_TEST(a_board_follows_a_folder_that_is_put_back_from_a_backup)
{
    begin();
    sitting_start(IN_LINES, "scores");
    sitting_wait(SECONDS(20));
    ck_assert_int_eq(rename(folder.text, fresh_folder().text), 0);
    /* The loop calls on the screen when its descriptor has news. */
    sitting_go((struct route){.screen = SCREEN_NONE});
    sitting_wait(SECONDS(20));
    ck_assert_int_eq(mkdir(folder.text, 0700), 0);
    post_record(folder.text, daily(SOME_DAY, TEN), "restored");
    sitting_wait(SECONDS(1));
    SHOWS("restored");
}
END_TEST

START_TEST(untimed_games_by_the_newest_rules_have_their_own_heading)
{
    begin();

    struct record record =
        new_record_by(rules_newest(), MODE_DAILY, SOME_DAY, &home);

    play_arrows(&record, TEN);
    post_record(folder.text, record, "Ann");
    sitting_start(IN_LINES, "scores");
    LACKS(sitting_text(), "Untimed");
    record.untimed = true;
    post_record(folder.text, record, "Bo");
    sitting_start(IN_LINES, "scores");
    SHOWS(" Untimed ");
}
END_TEST

START_TEST(a_row_whose_file_has_gone_says_that_it_cannot_be_opened)
{
    begin();

    struct path posted =
        post_record(folder.text, daily(SOME_DAY - 1, TEN), "Ann");

    sitting_start(IN_LINES, "scores");
    sitting_press(KEY_CODE_RIGHT);
    SHOWS("Ann");
    unlink(posted.text);
    sitting_press(KEY_CODE_ENTER);
    SHOWS("Cannot open it");
}
END_TEST

SUITE(boards,
      a_folder_of_hostile_names_is_read_in_a_few_slices_and_keys_are_heard,
      a_padded_record_is_not_even_read,
      one_accounts_invented_guests_leave_anothers_row_in_reach,
      down_at_the_end_reaches_every_row_and_no_place_is_guessed,
      a_place_is_right_or_unknown_however_the_board_is_cut,
      a_claimed_date_wins_no_tie,
      accounts_named_in_one_pass_are_named_as_one_by_one,
      without_inotify_a_board_shows_new_rows_long_after_the_last_key,
      a_board_sleeps_if_it_will_hear_of_new_rows_or_there_can_be_none,
      a_board_follows_a_folder_that_is_put_back_from_a_backup,
      untimed_games_by_the_newest_rules_have_their_own_heading,
      a_row_whose_file_has_gone_says_that_it_cannot_be_opened)
