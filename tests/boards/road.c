/* Who stands where on the Journey, and who holds each stage's honours. */
#include "boards/road.h"

#include <time.h>

#include "boards/board_search.h"
#include "boards/standings.h"
#include "support/runs.h"
#include "support/support.h"

#define FLOOD 20000

static struct path shared;
static struct road road;
static struct fault fault;
static int64_t now_ms;

static void
begin(void)
{
    shared = fresh_shared_folder();
    now_ms = (int64_t)time(NULL) * 1000;
}

static struct record
run_by(const char *name, int stage, int count)
{
    struct home home = {.uid = geteuid()};

    text_append(home.guest, sizeof home.guest, "%s", name);
    return finished_run(&home, stage, count);
}

static struct path
plant(const char *name, int stage, int count, int later_ms)
{
    struct record run = run_by(name, stage, count);

    return plant_run(shared.text, &run,
                     claim_for(&run, count, now_ms + later_ms));
}

/* Returns how many slices the work took. */
static int
open_road(struct home home)
{
    struct journey_progress own = progress_in(&home);
    int slices = 0;

    road_close(&road);
    HOLDS(road_open(&road, &home, shared.text, &own, &fault), "%s", fault.text);
    for (; !road.is_done; slices++)
        HOLDS(road_work(&road, &fault), "%s", fault.text);
    return slices;
}

static const char *
name_of(const struct traveller *traveller)
{
    return traveller->guest[0] != '\0' ? traveller->guest
                                       : traveller->account.text;
}

static void
expect_honours(int stage, bool untimed, const char *wanted)
{
    struct sentence found = {""};

    for (int honour = 0; honour < HONOURS; honour++) {
        const struct holder *holder =
            &road.stages[stage - 1].holders[untimed][honour];

        if (holder->exists)
            text_add_to_list(
                &found,
                sentence("%s %d", name_of(&road.travellers[holder->traveller]),
                         holder->count)
                    .text);
    }
    ck_assert_str_eq(found.text, wanted);
}

START_TEST(the_earliest_finishes_first_and_keeps_a_record_that_is_tied)
{
    begin();
    plant("Ann", 1, 14, 0);
    plant("Bo", 1, 15, 1);
    plant("Cy", 1, 9, 2);
    plant("Ann", 1, 9, 3);
    plant("Bo", 1, 9, 4);
    open_road(fresh_home());
    expect_honours(1, false, "Ann 14, Cy 9");
    ck_assert(road.stages[0].holders[0][HONOUR_RECORD].posted == now_ms / 1000);
    plant("Bo", 1, 8, 5);
    open_road(fresh_home());
    expect_honours(1, false, "Ann 14, Bo 8");
}
END_TEST

START_TEST(a_player_stands_after_their_furthest_stage)
{
    struct record best;

    begin();
    plant("Ann", 1, 12, 0);
    plant("Ann", 2, 12, 1);
    plant("Ann", 2, 6, 2);
    plant("Bo", 2, 12, 3);
    plant("Cy", STAGES, 12, 4);
    open_road(fresh_guest_home("Bo"));
    ck_assert(road.traveller_count == 3 && road.stages[1].standing == 0 &&
              road.stages[2].standing == 2 &&
              road.stages[STAGES - 1].standing == 1);

    int ann = road.stages[2].first_standing;

    ck_assert(!road.travellers[ann].is_own && road.travellers[ann + 1].is_own);
    ck_assert(road_load_best(&road, ann, 2, false, &best, &fault));
    ck_assert_str_eq(best.seat[0].name, "~Ann");
    ck_assert(best.seat[0].attempt[STATIONS_A_STAGE - 1].call == CALL_FINE);
    ck_assert(!road_load_best(&road, ann, 2, true, &best, &fault));
}
END_TEST

START_TEST(timed_and_untimed_runs_are_ranked_apart)
{
    struct home ann = fresh_guest_home("Ann"), bo = fresh_guest_home("Bo");
    struct record untimed = finished_run(&ann, 1, 3);

    begin();
    untimed.untimed = true;
    store_run(&ann, shared.text, untimed);
    store_run(&bo, shared.text, finished_run(&bo, 1, 12));
    open_road(ann);
    expect_honours(1, false, "Bo 12, Bo 12");
    expect_honours(1, true, "Ann 3, Ann 3");
}
END_TEST

START_TEST(a_player_keeps_their_earliest_and_their_best_and_no_ghost)
{
    struct home ann = fresh_guest_home("Ann");
    struct record raced = stages_new_record(&ann, 1, 1), best;

    begin();
    plant("Ann", 1, 14, -3000);
    plant("Ann", 1, 12, -2000);
    record_add_master(&raced);
    play_stations(&raced, "OOOOO@@@@@");
    store_run(&ann, shared.text, raced);
    store_run(&ann, shared.text, finished_run(&ann, 1, 6));
    ck_assert_int_eq(count_files(shared.text), 3);
    open_road(ann);
    ck_assert_int_eq(count_files(shared.text), 2);
    expect_honours(1, false, "Ann 14, Ann 5");
    ck_assert(road_load_best(&road, 0, 1, false, &best, &fault) &&
              best.seats == 1);
}
END_TEST

START_TEST(a_missing_run_is_posted_once_even_among_false_ones)
{
    struct home ann = fresh_guest_home("Ann");

    begin();
    store_run(&ann, NULL, finished_run(&ann, 1, 12));
    for (int i = 1; i <= MOST_USELESS_FILES; i++)
        write_text(plant("Ann", 1, 12, -1000 - i).text, "junk");
    for (int i = 0; i < 2; i++) {
        open_road(ann);
        ck_assert_int_eq(count_files(shared.text), MOST_USELESS_FILES + 1);
    }
}
END_TEST

START_TEST(runs_go_to_a_sticky_subfolder_and_older_ones_still_count)
{
    struct home ann = fresh_guest_home("Ann");

    begin();

    struct path subfolder = path_in(shared.text, POSTED_RUNS_FOLDER);

    ck_assert(mkdir(subfolder.text, 0777) == 0);
    store_run(&ann, shared.text, finished_run(&ann, 1, 12));
    ck_assert_int_eq(count_files(subfolder.text), 0);
    ck_assert(chmod(subfolder.text, 01777) == 0);
    store_run(&ann, shared.text, finished_run(&ann, 2, 11));
    open_road(ann);
    ck_assert_int_eq(count_files(subfolder.text), 1);
    expect_honours(1, false, "Ann 12, Ann 12");
    expect_honours(2, false, "Ann 11, Ann 11");
}
END_TEST

START_TEST(neither_practice_nor_the_solvers_throws_are_ranked)
{
    struct home ann = fresh_guest_home("Ann");
    struct record runs[2] = {finished_run(&ann, 1, 5),
                             stages_new_record(&ann, 2, 1)};

    begin();
    runs[0].is_practice = true;
    play_stations(&runs[1], "x@@@@@@@@@@");
    for (int i = 0; i < COUNT(runs); i++)
        store_run(&ann, shared.text, runs[i]);
    open_road(ann);
    ck_assert_int_eq(count_files(shared.text), 0);
    plant_run(shared.text, &runs[0], claim_for(&runs[0], 5, now_ms));
    plant_run(shared.text, &runs[1], claim_for(&runs[1], 1, now_ms));
    open_road(ann);
    ck_assert_int_eq(road.traveller_count, 0);
}
END_TEST

START_TEST(a_practice_daily_is_neither_posted_nor_ranked)
{
    struct home home = fresh_home();
    struct saved_game game = {.record =
                                  new_record(MODE_DAILY, SOME_DAY, &home)};
    struct standings standings;
    struct board board;

    begin();
    play_arrows(&game.record, "Oxxxxxxxxxxx");
    post_record(shared.text, game.record, "Ann");
    game.record.is_practice = true;
    post_record(shared.text, game.record, "Bo");
    ck_assert(
        home_save(&home, &game, &fault) &&
        standings_open(&standings, &home, shared.text, SOME_DAY, &fault) &&
        standings_publish(&standings, &fault) &&
        standings_board(&standings, SOME_DAY, 10, &board, &fault));
    ck_assert(board.count == 1 && count_files(shared.text) == 2);
    ck_assert_str_eq(board.rows[0].guest, "Ann");
    board_free(&board);
    standings_close(&standings);
}
END_TEST

START_TEST(a_file_that_is_not_all_that_its_name_claims_is_skipped)
{
    struct record run = run_by("Eve", 1, 9), unfinished = run;
    struct posted_run claims[6];

    begin();
    for (int i = 0; i < COUNT(claims); i++)
        claims[i] = claim_for(&run, 9, i);
    claims[0].count = 0;
    claims[1].stage = 2;
    claims[2].untimed = true;
    claims[3].guest_hash = name_hash("Ann");
    claims[4].uid++;
    for (int i = 0; i < 5; i++)
        plant_run(shared.text, &run, claims[i]);
    unfinished.seat[0].attempts--;
    plant_run(shared.text, &unfinished, claims[5]);
    plant("Ann", 1, 12, 0);
    open_road(fresh_home());
    ck_assert_int_eq(road.traveller_count, 1);
    expect_honours(1, false, "Ann 12, Ann 12");
    expect_honours(1, true, "");
}
END_TEST

START_TEST(junk_links_pipes_and_open_files_are_skipped)
{
    static const char *const names[] = {
        "stage-", "stage-000-1-1-0-0-0.touhu", "stage-101-1-1-0-0-0.touhu",
        "stage-001-999-1-0-0-0.touhu", POSTED_RUNS_FOLDER};
    struct path paths[5], elsewhere = path_in(fresh_folder().text, "run");

    begin();
    for (int i = 0; i < COUNT(names); i++)
        write_text(path_in(shared.text, names[i]).text, "junk");
    for (int i = 0; i < COUNT(paths); i++)
        paths[i] = plant("Eve", 1, 5, i);
    ck_assert(chmod(paths[0].text, 0666) == 0);
    ck_assert(truncate(paths[1].text, POSTED_RUN_SIZE) == 0);
    ck_assert(unlink(paths[2].text) == 0 && mkfifo(paths[2].text, 0644) == 0);
    ck_assert(unlink(paths[3].text) == 0 && mkdir(paths[3].text, 0755) == 0);
    ck_assert(rename(paths[4].text, elsewhere.text) == 0 &&
              symlink(elsewhere.text, paths[4].text) == 0);
    open_road(fresh_home());
    ck_assert_int_eq(road.traveller_count, 0);
}
END_TEST

/* Each name is of a different guest, and claims the best count of all. */
static void
flood(const struct record *run, int64_t claimed_uid)
{
    struct posted_run claim = claim_for(run, 0, 0);
    struct path first = plant_run(shared.text, run, claim);

    claim.uid = (uint32_t)claimed_uid;
    for (claim.guest_hash = 1; claim.guest_hash <= FLOOD; claim.guest_hash++)
        HOLDS(link(first.text,
                   path_in(shared.text, posted_run_name(&claim).text).text) ==
                  0,
              "cannot link");
}

START_TEST(a_flood_is_given_up_on_and_hides_nobody_else)
{
    struct record run = run_by("Eve", 1, 9);

    begin();
    flood(&run, run.uid);
    ck_assert_int_lt(open_road(fresh_home()), 20);
    ck_assert_int_eq(hashmap_value(&road.account_waste,
                                   (struct hashmap_key){(uint64_t)run.uid, 0}),
                     (intmax_t)MOST_USELESS_FILES * VOID_FILES_A_USELESS_ONE);
    NEEDS_ROOT("to post as two accounts");
    begin();
    run.uid = 4242;
    flood(&run, geteuid());
    plant("Ann", 1, 12, 0);
    open_road(fresh_home());
    expect_honours(1, false, "Ann 12, Ann 12");
}
END_TEST

SUITE(road, the_earliest_finishes_first_and_keeps_a_record_that_is_tied,
      a_player_stands_after_their_furthest_stage,
      timed_and_untimed_runs_are_ranked_apart,
      a_player_keeps_their_earliest_and_their_best_and_no_ghost,
      a_missing_run_is_posted_once_even_among_false_ones,
      runs_go_to_a_sticky_subfolder_and_older_ones_still_count,
      neither_practice_nor_the_solvers_throws_are_ranked,
      a_practice_daily_is_neither_posted_nor_ranked,
      a_file_that_is_not_all_that_its_name_claims_is_skipped,
      junk_links_pipes_and_open_files_are_skipped,
      a_flood_is_given_up_on_and_hides_nobody_else)
