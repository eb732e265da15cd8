#include <errno.h>
#include <signal.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>

#include "boards/history.h"
#include "home/progress.h"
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

START_TEST(only_names_that_the_game_writes_are_listed_and_in_order_of_play)
{
    static const char *const names[] = {
        "match-19700101-002.touhu",    "banquet-20261225-001.touhu",
        "match-20261225-99999.touhu",  "match-20261225-001.touhu",
        "trial-20261225-001.touhu",    "match-20261225-000.touhu",
        "match-20261225-01.touhu",     "match-20261225-0002.touhu",
        "match-20261225-100000.touhu", "match-20261232-001.touhu",
        "match-20261225-003.touhu~",   "match20261225-004.touhu"};
    struct home home = fresh_home();
    struct sentence listed = {""};
    struct home_entry *entries;

    close(home_open(&home));
    for (int i = 0; i < COUNT(names); i++)
        write_text(path_in(home.path, names[i]).text, "");
    for (int i = 0, count = home_list(&home, ANY_DAY, &entries); i < count; i++)
        text_append(listed.text, sizeof listed.text, "%s %d; ",
                    modes[entries[i].mode].word, entries[i].number);
    ck_assert_str_eq(listed.text, "match 2; match 1; banquet 1; match 99999; ");
    home_remove(&home, entries[0]);
    ck_assert(!home_load(&home, entries[0], &game, &match, &fault));
    CONTAINS(fault.text, "match-19700101-002.touhu: No such file");
    free(entries);
    game =
        (struct saved_game){.record = new_record(MODE_MATCH, SOME_DAY, &home)};
    ck_assert(!home_save(&home, &game, &fault));
}
END_TEST

START_TEST(with_no_usable_home_nothing_is_made_and_the_cause_is_told)
{
    static char long_path[FOLDER_PATH_SIZE - 2 * FILE_NAME_SIZE] = "/";
    struct path missing = path_in(fresh_folder().text, "missing");
    struct home home;

    setenv("HOME", missing.text, 1);
    home_locate(&home);
    ck_assert(!home_write(&home, "a", "", &fault) &&
              access(missing.text, F_OK) != 0);
    CONTAINS(fault.text, "No such file");
    memset(long_path + 1, 'x', sizeof long_path - 2);
    for (int i = 0; i < 2; i++) {
        setenv("HOME", i ? long_path : "", 1);
        home_locate(&home);
        home = home_within(&home, "inner");
        ck_assert(!home_write(&home, "a", "", &fault));
        ck_assert_str_eq(fault.text, "no home folder");
    }
}
END_TEST

START_TEST(a_game_under_another_modes_name_is_refused)
{
    struct home home = fresh_home();

    game = save_game(&home, MODE_MATCH, SOME_DAY, "x");
    ck_assert_int_eq(
        rename(path_in(home.path, game.file).text,
               path_in(home.path, "daily-20261225-001.touhu").text),
        0);
    ck_assert(
        !home_find_daily(&home, MODE_DAILY, SOME_DAY, &game, &match, &fault));
    CONTAINS(fault.text, "does not match its name");
}
END_TEST

START_TEST(a_run_is_kept_if_it_is_longer_and_a_damaged_one_is_set_aside)
{
    static const int runs[][2] = {{3, 3}, {2, 3}, {4, 4}};
    struct home home = fresh_home();

    for (int i = 0; i < COUNT(runs); i++) {
        ck_assert(progress_keep_run(&home, false, runs[i][0], &fault));
        ck_assert_int_eq(progress_best_run(&home, false), runs[i][1]);
    }
    expect_text(&home, "classic-run", "4\n");
    ck_assert_int_eq(count_files(home.path), 1);
    write_text(path_in(home.path, "classic-untimed-run").text, "-1\n");
    ck_assert_int_eq(progress_best_run(&home, true), 0);
    ck_assert(progress_keep_run(&home, true, 1, &fault));
    ck_assert(progress_best_run(&home, true) == 1 &&
              count_files(home.path) == 3);
}
END_TEST

START_TEST(progress_adds_up_the_first_best_try_of_each_trial)
{
    static const struct {
        const char *arrows;
        int trial, kept_attempts;
    } tries[] = {{"O", 1, 1}, {"xO", 1, 1}, {"OxO", 1, 3}, {"O", TRIALS, 1}};
    struct home home = fresh_home();
    struct progress progress;
    struct trial trial;

    write_trial("arrows 3\nvenue hall\npot x 1000\nseal hits 1\nseal hits "
                "2\nseal hits 3\n",
                &trial);
    for (int i = 0; i < COUNT(tries); i++) {
        struct record record = new_record(MODE_MATCH, SOME_DAY, &home);

        record_set_trial(&record, &trial);
        play_arrows(&record, tries[i].arrows);
        ck_assert(progress_keep_trial(
            &home, progress_trial_name(tries[i].trial, NULL).text, &record,
            &fault));
        ck_assert_int_eq(kept_try(tries[i].trial, &trial).seat[0].attempts,
                         tries[i].kept_attempts);
    }
    write_text(path_in(home.path, "trial-02.touhu").text, "damaged");
    progress_load(&home, &progress);
    ck_assert(progress.seals[0] == 2 && progress.seals[TRIALS - 1] == 1 &&
              progress.total == 3);
}
END_TEST

START_TEST(removing_a_game_removes_its_spare_too)
{
    struct home home = fresh_home();

    game = save_game(&home, MODE_MATCH, SOME_DAY, "x");
    ck_assert(home_save(&home, &game, &fault));
    home_remove(&home, (struct home_entry){SOME_DAY, 1, .mode = MODE_MATCH});
    ck_assert_int_eq(rmdir(home.path), 0);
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
      history_counts_games_and_days_in_a_row,
      only_names_that_the_game_writes_are_listed_and_in_order_of_play,
      with_no_usable_home_nothing_is_made_and_the_cause_is_told,
      a_game_under_another_modes_name_is_refused,
      a_run_is_kept_if_it_is_longer_and_a_damaged_one_is_set_aside,
      progress_adds_up_the_first_best_try_of_each_trial,
      removing_a_game_removes_its_spare_too)
