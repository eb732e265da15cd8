#include <sys/stat.h>
#include <unistd.h>

#include "base/date.h"
#include "base/text.h"
#include "boards/standings.h"
#include "rules/rules2.h"
#include "support/support.h"

#define TEN "Oxxxxxxxxxxx"
#define FIFTEEN "OOxxxxxxxxxx"
#define TWENTY "@xxxxxxxxxxx"
#define PERFECT "OOOOOOOOOOOO"

static const struct league older = {&rules1, false, MODE_DAILY},
                           newer = {&rules2, false, MODE_DAILY};
static struct path folder;

/* Writes a file by hand, under a name that claims `score`. */
static struct path
plant(const struct home *home, int day, const char *arrows, int score)
{
    static uint64_t serial;
    struct record record = new_record(MODE_DAILY, day, home);
    struct posting posting = {date_number(day),
                              strcmp(arrows, PERFECT) ? 1 : ARROWS,
                              score,
                              home->uid,
                              name_hash(home->guest),
                              ++serial,
                              {&rules1, false, MODE_DAILY}};
    struct sentence name;
    char text[RECORD_TEXT_SIZE];

    play_arrows(&record, arrows);
    record_format(&record, text);
    name = posting_name(&posting);
    write_text(path_in(folder.text, name.text).text, text);
    return path_in(folder.text, name.text);
}

/* Publishes, and returns the board as "1 name 20; 2 ...". */
static const char *
board_for(const struct home *home, int day, int most)
{
    static char text[1024];
    struct standings standings;
    struct board board;
    struct fault fault;

    ck_assert(standings_open(&standings, home, folder.text, SOME_DAY, &fault));
    ck_assert(standings_publish(&standings, &fault));
    ck_assert(standings_board(&standings, day, most, &board, &fault));
    text[0] = '\0';
    for (int i = 0; i < board.count; i++)
        text_append(text, sizeof text, "%d %s %d; ", board.rows[i].place,
                    board.rows[i].guest, board.rows[i].score);
    board_free(&board);
    standings_close(&standings);
    return text;
}

START_TEST(with_no_folder_the_boards_are_ones_own_dailies)
{
    struct home ann = fresh_guest_home("ann");

    folder = path_in(fresh_folder().text, "missing");
    save_game(&ann, MODE_MATCH, SOME_DAY, PERFECT);
    save_game(&ann, MODE_DAILY, SOME_DAY - 1, TWENTY);
    save_game(&ann, MODE_DAILY, SOME_DAY, TEN);
    ck_assert_str_eq(board_for(&ann, SOME_DAY, 9), "1 ann 10; ");
    ck_assert_str_eq(board_for(&ann, ANY_DAY, 9), "1 ann 20; ");
}
END_TEST

START_TEST(a_board_has_one_row_a_player_with_perfect_pots_first)
{
    struct home ann = fresh_guest_home("ann"), bo = fresh_guest_home("bo"),
                cy = fresh_guest_home("cy"), di = fresh_guest_home("di");

    folder = fresh_folder();
    plant(&ann, SOME_DAY, TEN, 10);
    plant(&ann, SOME_DAY - 1, PERFECT, 105);
    plant(&bo, SOME_DAY, "@@@@@@@@@@@x", 200);
    plant(&cy, SOME_DAY - 2, TEN, 10);
    plant(&cy, SOME_DAY + 1, PERFECT, 105);
    plant(&di, SOME_DAY - 1, TEN, 10);
    ck_assert_str_eq(board_for(&ann, SOME_DAY, 9), "1 bo 200; 2 ann 10; ");
    ck_assert_str_eq(board_for(&ann, ANY_DAY, 9),
                     "1 ann 105; 2 bo 200; 3 cy 10; 3 di 10; ");
    ck_assert_str_eq(board_for(&di, ANY_DAY, 2),
                     "1 ann 105; 2 bo 200; 0 di 10; ");
}
END_TEST

START_TEST(a_name_cannot_claim_a_score_a_date_or_an_account)
{
    struct home liar = fresh_guest_home("liar"),
                honest = fresh_guest_home("honest"),
                other = fresh_guest_home("other");

    folder = fresh_folder();
    plant(&liar, SOME_DAY, TEN, 999);
    plant(&honest, SOME_DAY, TWENTY, 20);
    ck_assert_str_eq(board_for(&other, SOME_DAY, 1),
                     "1 honest 20; 2 liar 10; ");

    rename(plant(&liar, SOME_DAY + 1, PERFECT, 105).text,
           path_in(folder.text, "20261225-12-105-0-0-1.touhu").text);
    other.uid++;
    plant(&other, SOME_DAY, PERFECT, 105);
    ck_assert_str_eq(board_for(&honest, SOME_DAY, 9),
                     "1 honest 20; 2 liar 10; ");
    ck_assert_str_eq(board_for(&honest, ANY_DAY, 9),
                     "1 honest 20; 2 liar 10; ");
}
END_TEST

START_TEST(whatever_else_lies_there_is_skipped)
{
    struct home ann = fresh_guest_home("ann"), bo = fresh_guest_home("bo");
    struct path outside = path_in(fresh_folder().text, "record"), path;

    folder = fresh_folder();
    plant(&ann, SOME_DAY, TEN, 10);
    plant(&bo, SOME_DAY, "OOO", 20);
    ck_assert_int_eq(chmod(plant(&bo, SOME_DAY, TWENTY, 20).text, 0666), 0);
    ck_assert_int_eq(truncate(plant(&bo, SOME_DAY, TWENTY, 20).text, 1 << 30),
                     0);
    ck_assert_int_eq(truncate(plant(&bo, SOME_DAY, TWENTY, 20).text, 200), 0);
    path = plant(&bo, SOME_DAY, TWENTY, 20);
    ck_assert(rename(path.text, outside.text) == 0 &&
              symlink(outside.text, path.text) == 0);
    path = plant(&bo, SOME_DAY, TWENTY, 20);
    ck_assert(unlink(path.text) == 0 && mkfifo(path.text, 0644) == 0);
    path = plant(&bo, SOME_DAY, TWENTY, 20);
    ck_assert(unlink(path.text) == 0 && mkdir(path.text, 0755) == 0);
    rename(plant(&bo, SOME_DAY, TWENTY, 20).text,
           path_in(folder.text, "20261225-\033[2J.touhu").text);
    ck_assert_str_eq(board_for(&bo, SOME_DAY, 9), "1 ann 10; ");
}
END_TEST

static int
expect_world_readable(const char *name, void *context)
{
    struct stat status;

    (void)context;
    ck_assert_int_eq(stat(path_in(folder.text, name).text, &status), 0);
    ck_assert_int_eq(status.st_mode & 07777, 0644);
    return 0;
}

START_TEST(a_player_keeps_their_last_62_and_their_best_there)
{
    struct home ann = fresh_guest_home("ann"), bo = fresh_guest_home("bo");

    folder = fresh_folder();
    umask(077);
    plant(&bo, SOME_DAY - 99, TEN, 10);
    for (int ago = 70; ago >= 0; ago--) {
        save_game(&ann, MODE_DAILY, SOME_DAY - ago,
                  ago == 69 ? TWENTY : "xxxxxxxxxxxx");
        if (ago % 5 == 0)
            board_for(&ann, SOME_DAY, 9);
    }
    ck_assert_str_eq(board_for(&ann, ANY_DAY, 9), "1 ann 20; 2 bo 10; ");
    ck_assert_int_eq(count_files(folder.text), 62 + 1 + 1);
    ck_assert_int_eq(count_files(ann.path), 71);
    ck_assert_int_eq(
        folder_each(folder_open(folder.text), expect_world_readable, NULL), 0);
}
END_TEST

START_TEST(a_fresh_home_gives_no_second_go_at_the_board)
{
    struct home ann = fresh_guest_home("ann"), again = fresh_guest_home("ann");

    folder = fresh_folder();
    save_game(&ann, MODE_DAILY, SOME_DAY, TEN);
    save_game(&again, MODE_DAILY, SOME_DAY, PERFECT);
    board_for(&ann, SOME_DAY, 9);
    ck_assert_str_eq(board_for(&again, SOME_DAY, 9), "1 ann 10; ");
}
END_TEST

START_TEST(a_daily_that_was_not_posted_is_still_on_ones_own_board)
{
    struct home ann = fresh_guest_home("ann"), bo = fresh_guest_home("bo");
    struct standings standings;
    struct board board;
    struct fault fault;

    folder = fresh_folder();
    plant(&bo, SOME_DAY, TEN, 10);
    save_game(&ann, MODE_DAILY, SOME_DAY, TWENTY);
    ck_assert(standings_open(&standings, &ann, folder.text, SOME_DAY, &fault));
    ck_assert(standings_board(&standings, SOME_DAY, 9, &board, &fault));
    ck_assert(board.count == 2 && board.rows[0].score == 20 &&
              board.rows[1].place == 2);
    board_free(&board);
    standings_close(&standings);
}
END_TEST

START_TEST(untimed_games_are_ranked_apart_and_oust_no_timed_best)
{
    struct home ann = fresh_guest_home("ann"), bo = fresh_guest_home("bo");
    struct fault fault;

    folder = fresh_shared_folder();
    post_as_guest("cy", SOME_DAY, PERFECT, true);
    post_as_guest("di", SOME_DAY, TWENTY, true);
    plant(&bo, SOME_DAY, TWENTY, 20);
    save_game(&ann, MODE_DAILY, SOME_DAY - 40, TEN);
    for (int ago = SHARED_KEPT_DAILIES + 1; ago >= 0; ago--) {
        struct saved_game game = {
            .record = new_record(MODE_DAILY, SOME_DAY - ago, &ann)};

        game.record.untimed = true;
        play_arrows(&game.record, ago == 3 ? "OOxxxxxxxxxx" : "xxxxxxxxxxxx");
        ck_assert(home_save(&ann, &game, &fault));
    }
    ck_assert_str_eq(board_for(&ann, SOME_DAY, 9),
                     "1 bo 20; 1 cy 105; 2 di 20; 3 ann 0; ");
    ck_assert_str_eq(board_for(&bo, ANY_DAY, 9),
                     "1 bo 20; 2 ann 10; 1 cy 105; 2 di 20; 3 ann 15; ");
    ck_assert_str_eq(board_for(&ann, ANY_DAY, 1),
                     "1 bo 20; 2 ann 10; 1 cy 105; 0 ann 15; ");
}
END_TEST

static struct record
daily_by(struct league league, const struct home *home, int day,
         const char *arrows)
{
    struct record record = new_record_by(league.rules, MODE_DAILY, day, home);

    record.untimed = league.untimed;
    play_arrows(&record, arrows);
    return record;
}

/* Its name tells the truth, but for the league, which is `named`. */
static void
plant_as(struct record record, const char *guest, struct league named)
{
    struct sentence name;
    char text[RECORD_TEXT_SIZE];
    struct match match;

    snprintf(record.guest, sizeof record.guest, "%s", guest);
    record_replay(&record, &match);
    name = posting_name(&(struct posting){
        date_number(date_day(record.began)), match.tally[0].hits,
        match.tally[0].score, record.uid, name_hash(guest), 1, named});
    record_format(&record, text);
    write_text(path_in(folder.text, name.text).text, text);
}

static void
save_by_rules_2(const struct home *home, int day, const char *arrows)
{
    struct saved_game game = {.record = daily_by(newer, home, day, arrows)};
    struct fault fault;

    ck_assert(home_save(home, &game, &fault));
}

START_TEST(a_record_is_ranked_by_its_own_rules_whatever_its_name)
{
    struct home ann = fresh_guest_home("ann");
    struct league untimed = {&rules2, true, MODE_DAILY};

    folder = fresh_folder();
    plant_as(daily_by(untimed, &ann, SOME_DAY, PERFECT), "ed", untimed);
    plant(&ann, SOME_DAY, TWENTY, 20);
    plant_as(daily_by(newer, &ann, SOME_DAY, TEN), "bo", newer);
    plant_as(daily_by(newer, &ann, SOME_DAY, FIFTEEN), "cy", older);
    ck_assert_str_eq(board_for(&ann, SOME_DAY, 9),
                     "1 cy 15; 2 bo 10; 1 ann 20; 1 ed 105; ");
}
END_TEST

START_TEST(a_crowd_under_rules_2_hides_no_row_under_rules_1)
{
    struct home ann = fresh_guest_home("ann"), bo = fresh_guest_home("bo");
    struct record better = daily_by(newer, &ann, SOME_DAY, FIFTEEN);

    folder = fresh_folder();
    plant(&ann, SOME_DAY, TEN, 10);
    for (int i = 0; i < 120; i++)
        plant_as(better, sentence("%d", i).text, newer);
    CONTAINS(board_for(&bo, SOME_DAY, 50), "; 1 ann 10; ");
    CONTAINS(board_for(&bo, ANY_DAY, 50), "; 1 ann 10; ");
}
END_TEST

START_TEST(the_first_daily_of_a_date_counts_under_either_rules)
{
    struct home cy = fresh_guest_home("cy");
    struct record old = daily_by(older, &cy, SOME_DAY, TEN),
                  recent = daily_by(newer, &cy, SOME_DAY, FIFTEEN);

    folder = fresh_folder();
    plant_as(old, "ann", older);
    plant_as(recent, "bo", newer);
    old.began++;
    recent.began++;
    plant_as(recent, "ann", newer);
    plant_as(old, "bo", older);
    save_game(&cy, MODE_DAILY, SOME_DAY, TWENTY);
    save_by_rules_2(&cy, SOME_DAY, PERFECT);
    ck_assert_str_eq(board_for(&cy, SOME_DAY, 9),
                     "1 bo 15; 1 cy 20; 2 ann 10; ");
}
END_TEST

START_TEST(days_in_a_row_span_both_rules_and_each_keeps_its_best)
{
    struct home ann = fresh_guest_home("ann"), bo = fresh_guest_home("bo");
    struct history history;

    folder = fresh_folder();
    save_game(&ann, MODE_DAILY, SOME_DAY - 32, TEN);
    board_for(&ann, SOME_DAY, 9);
    for (int ago = 31; ago >= 0; ago--)
        save_by_rules_2(&ann, SOME_DAY - ago, FIFTEEN);
    board_for(&ann, SOME_DAY, 9);
    ck_assert_str_eq(board_for(&bo, ANY_DAY, 9), "1 ann 15; 1 ann 10; ");
    history_open(&ann, SOME_DAY, &history);
    ck_assert_int_eq(history_streak(&history, MODE_DAILY, SOME_DAY), 33);
    history_close(&history);
}
END_TEST

START_TEST(an_account_with_many_broken_files_is_read_no_further)
{
    struct home ann = fresh_guest_home("ann"), bo = fresh_guest_home("bo");

    folder = fresh_folder();
    plant(&ann, SOME_DAY, TEN, 10);
    ck_assert_str_eq(board_for(&bo, SOME_DAY, 9), "1 ann 10; ");
    /* These claim more than the sound file, so they are read before it. */
    for (int i = 0; i < 100; i++)
        write_text(plant(&ann, SOME_DAY, "", 20).text, "broken");
    ck_assert_str_eq(board_for(&bo, SOME_DAY, 9), "");
}
END_TEST

START_TEST(fifty_broken_files_are_too_many_and_forty_nine_are_not)
{
    struct home ann = fresh_guest_home("ann"), bo = fresh_guest_home("bo");

    folder = fresh_folder();
    plant(&ann, SOME_DAY, TEN, 10);
    for (int i = 0; i < 49; i++)
        write_text(plant(&ann, SOME_DAY, "", 20).text, "broken");
    ck_assert_str_eq(board_for(&bo, SOME_DAY, 9), "1 ann 10; ");
    /* A false claim counts as a broken file. */
    plant(&bo, SOME_DAY, FIFTEEN, 19);
    ck_assert_str_eq(board_for(&bo, SOME_DAY, 9), "1 bo 15; ");
}
END_TEST

START_TEST(a_players_best_replaces_a_worse_game_that_claimed_more)
{
    struct home ann = fresh_guest_home("ann"), bo = fresh_guest_home("bo");

    folder = fresh_folder();
    plant(&ann, SOME_DAY, TEN, 99);
    plant(&ann, SOME_DAY - 1, TWENTY, 98);
    plant(&ann, SOME_DAY - 2, FIFTEEN, 97);
    ck_assert_str_eq(board_for(&bo, ANY_DAY, 9), "1 ann 20; ");
}
END_TEST

START_TEST(a_board_stops_at_so_many_accounts_in_each_league)
{
    NEEDS_ROOT("to give files away");

    static const char *const games[] = {TWENTY, FIFTEEN, TEN};
    struct home other = fresh_guest_home("other");

    folder = fresh_folder();
    for (int i = 0; i < COUNT(games); i++) {
        struct home account = {.uid = 4000 + i};

        post_record(folder.text, daily_by(older, &account, SOME_DAY, games[i]),
                    "old");
        post_record(folder.text, daily_by(newer, &account, SOME_DAY, games[i]),
                    "new");
    }
    ck_assert_str_eq(board_for(&other, SOME_DAY, 2),
                     "1 new 20; 2 new 15; 1 old 20; 2 old 15; ");
}
END_TEST

START_TEST(a_search_says_whether_a_longer_board_would_have_more)
{
    struct home ann = fresh_guest_home("ann"), bo = fresh_guest_home("bo"),
                cy = fresh_guest_home("cy");
    struct board_search search;
    struct standings standings;
    struct record record;
    struct fault fault;

    folder = fresh_folder();

    struct path best = plant(&ann, SOME_DAY, TWENTY, 20);

    plant(&bo, SOME_DAY, TEN, 10);
    ck_assert(standings_open(&standings, &cy, folder.text, SOME_DAY, &fault));
    for (int most = 1; most <= 2; most++) {
        board_search_begin(
            &search, &standings.shared,
            (struct board_query){SOME_DAY, SOME_DAY, .most = most});
        ck_assert(board_search_continue(&search, &standings.shared) &&
                  search.done);
        ck_assert(search.board.count == most && search.has_more == (most == 1));
        ck_assert(
            standings_record(&standings, search.board.rows, &record, &fault));
        ck_assert_str_eq(record.guest, "ann");
        if (most == 2) {
            ck_assert(unlink(best.text) == 0 &&
                      !standings_record(&standings, search.board.rows, &record,
                                        &fault));
            CONTAINS(fault.text, "no longer there");
        }
        board_search_free(&search);
    }
    standings_close(&standings);
}
END_TEST

START_TEST(a_postings_name_has_one_spelling_for_each_league)
{
    static const struct {
        const char *ending;
        int listed;
    } cases[] = {{"touhu", 1},
                 {"untimed.touhu", 1},
                 {"rules2.untimed.touhu", 1},
                 {"rules1.touhu", 0},
                 {"rules02.touhu", 0},
                 {"rules99.touhu", 0},
                 {"untimed.rules2.touhu", 0},
                 {"touhu~", 0}};
    struct home ann = fresh_guest_home("ann");
    struct standings standings;
    struct fault fault;

    for (int i = 0; i < COUNT(cases); i++) {
        struct sentence name = sentence(
            "20261225-12-225-4294967295-ffffffffffffffff-fffffffffffffffe.%s",
            cases[i].ending);

        folder = fresh_folder();
        write_text(path_in(folder.text, name.text).text, "");
        ck_assert(
            standings_open(&standings, &ann, folder.text, SOME_DAY, &fault));
        HOLDS(standings.shared.count == cases[i].listed, "%s", name.text);
        if (cases[i].listed)
            HOLDS(strcmp(posting_name(standings.shared.postings).text,
                         name.text) == 0,
                  "%s", name.text);
        standings_close(&standings);
    }
}
END_TEST

START_TEST(a_post_must_be_a_small_daily_that_only_its_owner_can_write)
{
    struct home ann = fresh_guest_home("ann"), bo = fresh_guest_home("bo");
    struct stat status;

    folder = fresh_folder();

    struct path path = plant(&ann, SOME_DAY, TEN, 10);

    for (int mode = 0; mode < 2; mode++) {
        ck_assert_int_eq(chmod(path.text, mode ? 0664 : 0646), 0);
        ck_assert_str_eq(board_for(&bo, SOME_DAY, 9), "");
    }
    ck_assert(chmod(path.text, 0644) == 0 && stat(path.text, &status) == 0);

    FILE *file = fopen(path.text, "a");

    fprintf(file, "%*s", 4095 - (int)status.st_size, "");
    fflush(file);
    ck_assert_str_eq(board_for(&bo, SOME_DAY, 9), "1 ann 10; ");
    fputc(' ', file);
    fclose(file);

    struct record match = new_record(MODE_MATCH, SOME_DAY, &ann);

    play_arrows(&match, TEN);
    plant_as(match, "cy", older);
    ck_assert_str_eq(board_for(&bo, SOME_DAY, 9), "");
}
END_TEST

START_TEST(rows_that_tie_stand_in_the_order_that_they_were_posted)
{
    static const int rows[][3] = {
        /* The uid, the score and the time. */ {1, 5, 3},
        {2, 5, 1},
        {3, 4, 0},
        {1, 5, 4},
        {3, 9, 9},
        {4, 5, 2},
        {2, 1, 0}};
    struct sentence shown = {""};
    struct board board = {0};

    for (int i = 0; i < COUNT(rows); i++)
        ck_assert(board_enter(&board, &(struct row){older, .uid = rows[i][0],
                                                    .score = rows[i][1],
                                                    .posted = rows[i][2]}));
    board_assign_places(&board);
    for (const struct row *row = board.rows; row < board.rows + board.count;
         row++)
        text_append(shown.text, sizeof shown.text, "%d: %d at %d; ", row->place,
                    (int)row->uid, (int)row->posted);
    ck_assert_str_eq(shown.text,
                     "1: 3 at 9; 2: 2 at 1; 2: 4 at 2; 2: 1 at 3; ");
    ck_assert(board_is_best(&board, &board.rows[1]));
    board.rows[0].ranked = true;
    ck_assert(!board_is_best(&board, &board.rows[1]));
    ck_assert_int_lt(
        league_compare(older, (struct league){&rules2, false, MODE_BANQUET}),
        0);
    board_free(&board);
}
END_TEST

SUITE(shared, a_record_is_ranked_by_its_own_rules_whatever_its_name,
      a_crowd_under_rules_2_hides_no_row_under_rules_1,
      the_first_daily_of_a_date_counts_under_either_rules,
      days_in_a_row_span_both_rules_and_each_keeps_its_best,
      untimed_games_are_ranked_apart_and_oust_no_timed_best,
      a_daily_that_was_not_posted_is_still_on_ones_own_board,
      with_no_folder_the_boards_are_ones_own_dailies,
      a_board_has_one_row_a_player_with_perfect_pots_first,
      a_name_cannot_claim_a_score_a_date_or_an_account,
      whatever_else_lies_there_is_skipped,
      a_player_keeps_their_last_62_and_their_best_there,
      a_fresh_home_gives_no_second_go_at_the_board,
      an_account_with_many_broken_files_is_read_no_further,
      fifty_broken_files_are_too_many_and_forty_nine_are_not,
      a_players_best_replaces_a_worse_game_that_claimed_more,
      a_board_stops_at_so_many_accounts_in_each_league,
      a_search_says_whether_a_longer_board_would_have_more,
      a_postings_name_has_one_spelling_for_each_league,
      a_post_must_be_a_small_daily_that_only_its_owner_can_write,
      rows_that_tie_stand_in_the_order_that_they_were_posted)
