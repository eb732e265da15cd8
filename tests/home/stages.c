/* A player's own runs on the Journey. */
#include "guests/guest_quota.h"
#include "guests/guests.h"
#include "support/runs.h"
#include "support/support.h"

static struct home home;
static struct fault fault;

static void
finish(int stage, int count, bool untimed)
{
    struct record run = finished_run(&home, stage, count);

    run.untimed = untimed;
    store_run(&home, NULL, run);
}

static int
stored_count(int stage, enum stage_run run)
{
    struct saved_game game;
    struct match match;

    if (!stages_find(&home, stage, run, &game))
        return NO_COUNT;
    record_replay(&game.record, &match);
    return match.tally[0].score;
}

static void
expect_kept(int first, int timed, int untimed)
{
    struct stage_progress own = progress_in(&home).stages[0];
    struct sentence wanted = sentence("%d %d %d", first, timed, untimed),
                    loaded = sentence("%d %d %d", own.first, own.best[0],
                                      own.best[1]),
                    found = sentence("%d %d %d", stored_count(1, RUN_FIRST),
                                     stored_count(1, RUN_BEST),
                                     stored_count(1, RUN_BEST_UNTIMED));

    ck_assert_str_eq(loaded.text, wanted.text);
    ck_assert_str_eq(found.text, wanted.text);
}

static struct path
path_of(int stage, enum stage_run run)
{
    return path_in(home.path, stages_file_name(stage, run).text);
}

START_TEST(the_first_pass_and_the_best_of_each_timing_are_kept)
{
    home = fresh_home();
    finish(1, 14, false);
    expect_kept(14, 14, NO_COUNT);
    finish(1, 15, false);
    expect_kept(14, 14, NO_COUNT);
    finish(1, 16, true);
    expect_kept(14, 14, 16);
    finish(1, 9, false);
    finish(1, 11, false);
    finish(1, 3, true);
    expect_kept(14, 9, 3);

    struct journey_progress progress = progress_in(&home);

    ck_assert(progress.reached == 2 && progress.finished == 1 &&
              progress.in_progress == 0 && progress.stages[0].count == 3 &&
              progress.medals[journey_medal(1, 3)] == 1);
}
END_TEST

START_TEST(only_a_finished_stage_opens_the_next)
{
    home = fresh_home();

    struct record run = stages_new_record(&home, 1, 1);

    play_stations(&run, "xO@xx");
    store_run(&home, NULL, run);

    struct journey_progress progress = progress_in(&home);

    ck_assert(progress.in_progress == 1 &&
              progress.stages[0].run_stations == 2 &&
              progress.stages[0].run_count == 4);
    ck_assert(stages_check_open(&home, 1, &fault) &&
              !stages_check_open(&home, 2, &fault));
    finish(1, 10, false);
    ck_assert(stages_check_open(&home, 2, &fault) &&
              !stages_check_open(&home, STAGES, &fault));
    ck_assert_str_eq(fault.text,
                     "stage 100 is not open yet: finish stage 2 first");
    finish(STAGES, 10, false);
    ck_assert(progress_in(&home).reached == STAGES &&
              stages_check_open(&home, 50, &fault));
}
END_TEST

START_TEST(a_run_that_was_never_put_away_counts_and_is_not_overwritten)
{
    home = fresh_home();

    struct saved_game game = {.record = finished_run(&home, 1, 12)};

    ck_assert(stages_save(&home, &game, &fault));
    expect_kept(12, 12, NO_COUNT);
    ck_assert_int_eq(stored_count(1, RUN_CURRENT), NO_COUNT);
    finish(1, 8, false);
    expect_kept(12, 8, NO_COUNT);
}
END_TEST

START_TEST(a_last_arrow_that_is_given_back_finishes_nothing)
{
    struct storage storage = {.home = home = fresh_home()};
    struct saved_game game = {.record = finished_run(&home, 1, 10)};
    struct notice notice = {0};
    struct totals totals;

    storage_save_game(&storage, &game, true, &notice);
    game.record.seat[0].attempts--;
    storage_save_game(&storage, &game, false, &notice);
    storage_settle(&storage, SOME_DAY, &notice);
    storage_count(&storage, SOME_DAY, &totals, &notice);
    ck_assert(progress_in(&home).reached == 1 && totals.games == 0 &&
              stored_count(1, RUN_CURRENT) == 9);
}
END_TEST

/* Each bit of `order` says which window takes the next of its three steps. */
static void
play_in_two_windows(unsigned order)
{
    struct storage windows[2] = {{.home = home}, {.home = home}};
    struct saved_game games[2] = {{.record = finished_run(&home, 1, 12)},
                                  {.record = finished_run(&home, 1, 7)}};
    struct notice notice = {0};
    int steps[2] = {0};

    for (int turn = 0; turn < 6; turn++) {
        unsigned window = order >> turn & 1;

        if (steps[window] == 3)
            window = !window;

        int step = steps[window]++;

        games[window].record.seat[0].attempts += step == 0 ? -1 : step == 1;
        if (step < 2)
            storage_save_game(&windows[window], &games[window], step == 1,
                              &notice);
        else
            storage_settle(&windows[window], SOME_DAY, &notice);
        HOLDS(notice.text[0] == '\0', "order %u: %s", order, notice.text);
    }
}

START_TEST(two_windows_lose_no_finished_run_in_any_order)
{
    for (unsigned order = 0; order < 32; order++) {
        struct totals totals;

        home = fresh_home();
        play_in_two_windows(order);

        struct stage_progress own = progress_in(&home).stages[0];

        counting_step(&home, &totals, &fault);
        HOLDS(own.count == 7 && own.first != NO_COUNT && totals.games == 2,
              "order %u: first %d, best %d, %d games", order, own.first,
              own.count, (int)totals.games);
    }
}
END_TEST

START_TEST(a_damaged_file_is_set_aside_and_closes_no_later_stage)
{
    struct journey_progress progress;

    home = fresh_home();
    for (int stage = 1; stage <= 3; stage++)
        finish(stage, 12, false);
    finish(1, 9, false);
    write_text(path_of(1, RUN_FIRST).text, "touhu-record 4\nrules");
    ck_assert(rename(path_of(2, RUN_FIRST).text, path_of(50, RUN_FIRST).text) ==
              0);

    int files = count_files(home.path);

    ck_assert(!stages_load(&home, &progress, &fault));
    CONTAINS(fault.text, "Set aside: stage-050-first.touhu");
    progress = progress_in(&home);
    ck_assert(progress.reached == 4 && progress.finished == 2 &&
              progress.stages[0].count == 9 && count_files(home.path) == files);
}
END_TEST

START_TEST(a_damaged_run_in_progress_is_told_of_when_it_is_replaced)
{
    struct storage storage = {.home = home = fresh_home()};
    struct notice notice = {0};

    close(home_open(&home));
    write_text(path_of(1, RUN_CURRENT).text, "junk");

    struct saved_game game = storage_resume_stage(&storage, 1, 1);

    play_stations(&game.record, "x");
    storage_save_game(&storage, &game, false, &notice);
    ck_assert_str_eq(notice.text, "Set aside: stage-001-current.touhu");
    ck_assert(count_files(home.path) == 2 && stored_count(1, RUN_CURRENT) == 1);
}
END_TEST

START_TEST(a_power_cut_costs_only_the_arrow_that_was_not_synced)
{
    home = fresh_home();

    struct saved_game game = {.record = stages_new_record(&home, 1, 1)};

    for (int i = 0; i < 2; i++) {
        play_stations(&game.record, "O");
        ck_assert(stages_save(&home, &game, &fault));
    }
    write_text(path_of(1, RUN_CURRENT).text, "");
    ck_assert_int_eq(stored_count(1, RUN_CURRENT), 1);
}
END_TEST

START_TEST(a_guests_runs_and_ledger_lie_outside_their_quota)
{
    struct home host = fresh_home();
    struct home_entry *entries;
    struct totals totals;
    struct guest guest;

    ck_assert(guest_arrive(&host, "Ann", &guest, &fault));
    home = guest.home;
    for (int i = 0; i < GUEST_KEPT_MATCHES + 2; i++) {
        save_game(&home, MODE_MATCH, SOME_DAY, "xxxxxxxxxxxx");
        finish(i + 1, 10, false);
        ck_assert(counting_step(&home, &totals, &fault) == COUNTING_DONE);
    }
    guest_trim(&home, SOME_DAY);
    ck_assert_int_eq(home_list(&home, ANY_DAY, &entries), GUEST_KEPT_MATCHES);
    free(entries);
    ck_assert_int_eq(progress_in(&home).finished, GUEST_KEPT_MATCHES + 2);
    counting_step(&home, &totals, &fault);
    ck_assert(totals.games == 2 * (GUEST_KEPT_MATCHES + 2));
    ck_assert(access(path_in(home.path, "unproven").text, F_OK) != 0);
}
END_TEST

START_TEST(a_guest_with_no_name_goes_on_though_nothing_is_kept)
{
    struct storage storage = {.keeps_nothing = true};
    struct saved_game game = {.record = finished_run(&storage.home, 1, 10)};
    struct journey_progress progress;
    struct notice notice = {0};

    storage_save_game(&storage, &game, true, &notice);
    storage_load_journey(&storage, &progress, &notice);
    ck_assert_int_eq(progress.reached, 2);
    CONTAINS(notice.text, "not kept");
}
END_TEST

START_TEST(a_province_is_done_whichever_file_holds_its_last_run)
{
    struct saved_game game = {0};

    home = fresh_home();
    game.record = stages_new_record(&home, STAGES_A_PROVINCE, 1);
    play_stations(&game.record, "OOOOOOOOO");
    ck_assert(stages_save(&home, &game, &fault));
    ck_assert_int_eq(stages_provinces_done(&home), 0);
    /* The game is killed before it puts the run away. */
    play_stations(&game.record, "O");
    ck_assert(stages_save(&home, &game, &fault));
    ck_assert_int_eq(stages_provinces_done(&home), 1);
    finish(STAGES_A_PROVINCE, 5, false);
    ck_assert(unlink(path_of(STAGES_A_PROVINCE, RUN_FIRST).text) == 0);
    ck_assert_int_eq(stages_provinces_done(&home), 1);
}
END_TEST

SUITE(stages, the_first_pass_and_the_best_of_each_timing_are_kept,
      only_a_finished_stage_opens_the_next,
      a_province_is_done_whichever_file_holds_its_last_run,
      a_run_that_was_never_put_away_counts_and_is_not_overwritten,
      a_last_arrow_that_is_given_back_finishes_nothing,
      two_windows_lose_no_finished_run_in_any_order,
      a_damaged_file_is_set_aside_and_closes_no_later_stage,
      a_damaged_run_in_progress_is_told_of_when_it_is_replaced,
      a_power_cut_costs_only_the_arrow_that_was_not_synced,
      a_guests_runs_and_ledger_lie_outside_their_quota,
      a_guest_with_no_name_goes_on_though_nothing_is_kept)
