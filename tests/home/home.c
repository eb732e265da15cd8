#include <signal.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include "boards/history.h"
#include "support/support.h"

#define ALL_MISSED "xxxxxxxxxxxx"

static struct saved_game game;
static struct match match;
static struct fault fault;

static void
expect_text(const struct home *home, const char *name, const char *text)
{
    static struct file file;

    ck_assert_int_eq(file_read(path_in(home->path, name).text, &file), 0);
    CONTAINS(file.text, text);
}

START_TEST(the_home_follows_xdg_when_that_is_absolute)
{
    struct home home;

    setenv("HOME", "/h", 1);
    setenv("XDG_DATA_HOME", "relative", 1);
    home_locate(&home);
    ck_assert_str_eq(home.path, "/h/.local/share/touhu");
    setenv("XDG_DATA_HOME", "/data", 1);
    home_locate(&home);
    ck_assert_str_eq(home.path, "/data/touhu");
}
END_TEST

START_TEST(only_the_latest_match_is_offered_and_only_while_unfinished)
{
    struct home home = fresh_home();

    ck_assert(!home_find_unfinished(&home, SOME_DAY, &game, &match, &fault));
    save_game(&home, MODE_MATCH, SOME_DAY, "x");
    save_game(&home, MODE_MATCH, SOME_DAY, "xx");
    save_game(&home, MODE_DAILY, SOME_DAY, ALL_MISSED);
    ck_assert(home_find_unfinished(&home, SOME_DAY, &game, &match, &fault));
    ck_assert_int_eq(match.tally[0].arrows, 2);
    play_arrows(&game.record, "xxxxxxxxxx");
    ck_assert(home_save(&home, &game, &fault));
    ck_assert(!home_find_unfinished(&home, SOME_DAY, &game, &match, &fault));
    ck_assert_int_eq(count_files(home.path), 3);
}
END_TEST

START_TEST(a_damaged_file_is_never_overwritten)
{
    struct home home = fresh_home();
    struct saved_game playing = save_game(&home, MODE_DAILY, SOME_DAY, "x");

    write_text(path_in(home.path, "daily-20261225-001.touhu").text, "damaged");
    ck_assert(!home_find_unfinished(&home, SOME_DAY, &game, &match, &fault));
    CONTAINS(fault.text, "daily-20261225-001.touhu:1: not a touhu-record file");
    ck_assert(home_save(&home, &playing, &fault));
    expect_text(&home, "daily-20261225-001.touhu", "damaged");
    expect_text(&home, "daily-20261225-002.touhu", "end 1");
}
END_TEST

START_TEST(two_games_on_one_daily_lose_nothing_and_the_first_counts)
{
    struct home home = fresh_home();
    struct saved_game first = save_game(&home, MODE_DAILY, SOME_DAY, "x"),
                      second = first;
    struct history history;

    play_arrows(&first.record, "xxxxxxxxxxx");
    play_arrows(&second.record, "OOOOOOOOOOO");
    ck_assert(home_save(&home, &first, &fault) &&
              home_save(&home, &second, &fault));
    history_open(&home, SOME_DAY, &history);
    ck_assert_int_eq(history.finished, 2);
    ck_assert_int_eq(history.dailies.count, 1);
    ck_assert_int_eq(history.dailies.rows[0].score, 0);
    history_close(&history);
}
END_TEST

START_TEST(a_full_disk_leaves_the_last_save_whole)
{
    struct home home = fresh_home();
    struct rlimit before, none;

    game = save_game(&home, MODE_MATCH, SOME_DAY, "x");
    play_arrows(&game.record, "x");
    signal(SIGXFSZ, SIG_IGN);
    getrlimit(RLIMIT_FSIZE, &before);
    none = (struct rlimit){50, before.rlim_max};
    setrlimit(RLIMIT_FSIZE, &none);

    bool saved = home_save(&home, &game, &fault);

    setrlimit(RLIMIT_FSIZE, &before);
    ck_assert(!saved);
    expect_text(&home, game.file, "end 1");
    ck_assert(home_save(&home, &game, &fault));
    ck_assert_int_eq(count_files(home.path), 1);
}
END_TEST

START_TEST(a_kill_while_saving_leaves_a_whole_record)
{
    struct home home = fresh_home();

    game = save_game(&home, MODE_MATCH, SOME_DAY, "xxx");
    for (int round = 0; round < 30; round++) {
        int saves[2];
        char byte = 0;

        ck_assert_int_eq(pipe(saves), 0);

        pid_t child = fork();

        while (child == 0 && write(saves[1], &byte, 1) == 1) {
            game.record.began ^= 1;
            home_save(&home, &game, &fault);
        }
        for (int i = 0; i <= round % 4; i++)
            ck_assert_int_eq(read(saves[0], &byte, 1), 1);
        /* Not a wait: reading at a different point of the save each round. */
        for (int i = 0; i < round; i++)
            HOLDS(home_find_unfinished(&home, SOME_DAY, &game, &match, &fault),
                  "%s", fault.text);
        kill(child, SIGKILL);
        waitpid(child, NULL, 0);
        close(saves[0]);
        close(saves[1]);
        ck_assert(home_find_unfinished(&home, SOME_DAY, &game, &match, &fault));
        ck_assert_int_eq(match.tally[0].arrows, 3);
    }
}
END_TEST

START_TEST(a_power_cut_before_the_sync_falls_back_on_the_save_before)
{
    struct home home = fresh_home();

    game = save_game(&home, MODE_DAILY, SOME_DAY, "O");
    ck_assert(home_sync(&home, game.file, &fault));
    for (int i = 0; i < 2; i++) {
        play_arrows(&game.record, "O");
        ck_assert(home_save(&home, &game, &fault));
    }
    expect_text(&home, game.file, "end 3");
    write_text(path_in(home.path, game.file).text, "");
    ck_assert(home_find_unfinished(&home, SOME_DAY, &game, &match, &fault));
    ck_assert_int_eq(match.tally[0].arrows, 1);

    /* Once it is synced, no spare is left. */
    ck_assert(home_save(&home, &game, &fault) &&
              home_sync(&home, game.file, &fault));
    ck_assert(unlink(path_in(home.path, game.file).text) == 0 &&
              rmdir(home.path) == 0);
}
END_TEST

START_TEST(history_counts_games_and_days_in_a_row)
{
    struct home home = fresh_home();
    struct history history;

    save_game(&home, MODE_DAILY, SOME_DAY - 4, ALL_MISSED);
    save_game(&home, MODE_DAILY, SOME_DAY - 3, "xx");
    save_game(&home, MODE_DAILY, SOME_DAY - 2, "OOOxxxxxxxxx");
    save_game(&home, MODE_DAILY, SOME_DAY - 1, ALL_MISSED);
    save_game(&home, MODE_MATCH, SOME_DAY, "OOOOOOOOOxxx");
    save_game(&home, MODE_DAILY, SOME_DAY + 1, "OOOOOOOOOOOO");
    history_open(&home, SOME_DAY, &history);
    ck_assert_int_eq(history.finished, 4);
    ck_assert_int_eq(history.best, 80);
    ck_assert_int_eq(history.hit_percent, 25);
    ck_assert_int_eq(history.dailies.count, 3);
    ck_assert(history.dailies.rows[1].score == 20 &&
              board_is_best(&history.dailies, &history.dailies.rows[1]));
    ck_assert_int_eq(history_streak(&history, MODE_DAILY, SOME_DAY), 2);
    ck_assert_int_eq(history_streak(&history, MODE_DAILY, SOME_DAY + 1), 0);
    history_close(&history);
}
END_TEST

START_TEST(a_record_from_next_year_hides_no_unfinished_game)
{
    struct home home = fresh_home();

    save_game(&home, MODE_MATCH, SOME_DAY, "xx");
    save_game(&home, MODE_MATCH, SOME_DAY + 365, ALL_MISSED);
    ck_assert(home_find_unfinished(&home, SOME_DAY, &game, &match, &fault));
    ck_assert_int_eq(match.tally[0].arrows, 2);
}
END_TEST

START_TEST(what_root_saves_in_anothers_home_is_theirs)
{
    NEEDS_ROOT("to save in another's home");

    struct home home = fresh_home();
    struct stat status;
    struct path top = path_in(home.path, "");

    top.text[home.must_exist] = '\0';
    ck_assert_int_eq(chown(top.text, 200000, 200001), 0);
    game = save_game(&home, MODE_MATCH, SOME_DAY, "x");
    for (struct path path = path_in(home.path, game.file);
         strlen(path.text) > home.must_exist; *strrchr(path.text, '/') = '\0')
        HOLDS(stat(path.text, &status) == 0 && status.st_uid == 200000 &&
                  status.st_gid == 200001,
              "%s is not theirs", path.text);
}
END_TEST

START_TEST(a_game_that_is_saved_again_keeps_the_mode_it_was_given)
{
    struct home home = fresh_home();
    struct saved_game game = save_game(&home, MODE_MATCH, SOME_DAY, "O");
    struct path path = path_in(home.path, game.file);
    struct stat status;
    struct fault cause;

    ck_assert_int_eq(chmod(path.text, 0644), 0);
    play_arrows(&game.record, "x");
    ck_assert(home_save(&home, &game, &cause) && stat(path.text, &status) == 0);
    ck_assert_int_eq(count_files(home.path), 1);
    ck_assert_uint_eq(status.st_mode & 0777, 0644);
}
END_TEST

SUITE(home, a_game_that_is_saved_again_keeps_the_mode_it_was_given,
      a_record_from_next_year_hides_no_unfinished_game,
      what_root_saves_in_anothers_home_is_theirs,
      the_home_follows_xdg_when_that_is_absolute,
      only_the_latest_match_is_offered_and_only_while_unfinished,
      a_damaged_file_is_never_overwritten,
      two_games_on_one_daily_lose_nothing_and_the_first_counts,
      a_full_disk_leaves_the_last_save_whole,
      a_kill_while_saving_leaves_a_whole_record,
      a_power_cut_before_the_sync_falls_back_on_the_save_before,
      history_counts_games_and_days_in_a_row)
