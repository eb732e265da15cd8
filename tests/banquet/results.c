/* When a result is final, when it is in doubt, and what a player keeps. */
#include "banquet/hall.h"

#define LONG_ENOUGH SECONDS(600)
#define SEEDS 40

static struct window *ann, *bo;

static struct window *
sit(int number)
{
    return window_open((struct player){FIRST_UID + number, 0}, LABEL, false);
}

static void
begin_match(uint64_t seed)
{
    hall_begin(seed, 0);
    ann = sit(0);
    bo = sit(1);
    table_say_ready(&ann->table, window_use(ann));
    table_say_ready(&bo->table, window_use(bo));
    RUN_UNTIL(ann->table.phase == TABLE_PLAYING &&
                  bo->table.phase == TABLE_PLAYING,
              SECONDS(1));
}

static void
run_to_arrow(int arrow)
{
    RUN_UNTIL(ann->table.game.arrow == arrow, LONG_ENOUGH);
}

static void
run_to_both_results(void)
{
    RUN_UNTIL(ann->table.results == 1 && bo->table.results == 1, LONG_ENOUGH);
    hall_run(SECONDS(1));
}

static bool
has_thrown_all(const struct window *window)
{
    const struct live_match *game = &window->table.game;

    return game->match.tally[game->own_seat].arrows == ARROWS;
}

static bool
records_agree(const struct record *a, const struct record *b)
{
    for (int seat = 0; seat < a->seats; seat++)
        if (!seats_equal(&a->seat[seat], &b->seat[seat]))
            return false;
    return a->seats == b->seats;
}

static void
expect_doubt(const struct window *window, enum doubt doubt)
{
    HOLDS(window->table.result.doubts & DOUBT_BIT(doubt), "doubts are %#x",
          window->table.result.doubts);
    ck_assert_uint_eq(window->table.own_game.doubts,
                      window->table.result.doubts);
    ck_assert_int_eq(window->table.own.seat_file.wins, 0);
}

static void
expect_one_final_result(void)
{
    ck_assert_uint_eq(ann->table.own_game.doubts | bo->table.own_game.doubts,
                      0);
    ck_assert(records_agree(&ann->table.own_game, &bo->table.own_game));
    ck_assert_int_ge(
        ann->table.own.seat_file.wins + bo->table.own.seat_file.wins, 1);
}

START_TEST(a_game_is_kept_from_the_last_arrow_and_is_final_once_all_are_in)
{
    begin_match(1);
    run_to_arrow(ARROWS - 1);
    bo->delay = SECONDS(9);
    ck_assert_int_eq(ann->table.own_game_revision, 0);
    RUN_UNTIL(has_thrown_all(ann), LONG_ENOUGH);
    ck_assert_uint_eq(ann->table.own_game.doubts, DOUBT_BIT(DOUBT_EARLY));
    RUN_UNTIL(has_thrown_all(bo), LONG_ENOUGH);
    hall_run(TICK);
    ck_assert(ann->table.results == 0 && ann->table.own_game.doubts == 0);
    run_to_both_results();
    expect_one_final_result();
    ck_assert_int_eq(ann->table.own_game_revision, 2);
}
END_TEST

START_TEST(against_the_computer_the_game_is_final_with_the_last_arrow)
{
    hall_begin(1, 0);
    ann = sit(0);
    ann->delay = 0;
    table_ask_for_bots(&ann->table, 2, window_use(ann));
    table_say_ready(&ann->table, window_use(ann));
    RUN_UNTIL(ann->table.own_game_revision > 0, LONG_ENOUGH);

    struct record kept = ann->table.own_game;

    ck_assert_int_lt(ann->table.game.match.tally[1].arrows, (int)ARROWS);
    RUN_UNTIL(ann->table.results == 1, LONG_ENOUGH);
    ck_assert(kept.doubts == 0 && records_agree(&kept, &ann->table.result));
}
END_TEST

START_TEST(a_window_that_was_taken_over_leaves_the_game_to_the_newer)
{
    begin_match(1);
    run_to_arrow(ARROWS - 1);
    bo->delay = NEVER;
    RUN_UNTIL(has_thrown_all(ann), LONG_ENOUGH);

    struct window *newer = sit(0);

    bo->delay = 0;
    table_throw(&bo->table, any_throw(), false, window_use(bo));
    RUN_UNTIL(newer->table.results == 1, LONG_ENOUGH);
    ck_assert_int_eq(ann->table.own_game_revision, 1);
    ck_assert(newer->table.own_game_is_resumed &&
              newer->table.own_game.doubts == 0);
}
END_TEST

START_TEST(a_folder_that_fills_puts_the_result_in_doubt_on_every_screen)
{
    begin_match(1);
    run_to_arrow(9);
    hall.full_for = EVERYONE;
    run_to_both_results();
    ck_assert(!records_agree(&ann->table.result, &bo->table.result));
    expect_doubt(ann, DOUBT_UNWRITTEN);
    expect_doubt(bo, DOUBT_UNWRITTEN);
}
END_TEST

START_TEST(a_failed_write_that_cost_no_arrow_leaves_the_result_final)
{
    begin_match(1);
    run_to_arrow(4);
    hall.full_for = EVERYONE;
    RUN_UNTIL(ann->table.own.error != 0, LONG_ENOUGH);
    hall.full_for = 0;
    run_to_both_results();
    expect_one_final_result();
}
END_TEST

START_TEST(a_clock_far_ahead_puts_the_result_in_doubt_on_every_screen)
{
    begin_match(1);
    ann->seconds_ahead = 15;
    bo->delay = SECONDS(8);
    run_to_both_results();
    expect_doubt(ann, DOUBT_CLOCK);
    expect_doubt(bo, DOUBT_CLOCK);
}
END_TEST

START_TEST(a_clock_a_little_ahead_or_far_behind_changes_no_result)
{
    static const int leads[] = {MOST_SECONDS_AHEAD, -15, -3600};

    for (int i = 0; i < COUNT(leads); i++) {
        begin_match(1);
        ann->seconds_ahead = leads[i];
        bo->delay = SECONDS(8);
        run_to_both_results();
        expect_one_final_result();
    }
}
END_TEST

START_TEST(trouble_in_one_match_does_not_reach_the_next)
{
    begin_match(1);
    ann->seconds_ahead = 15;
    run_to_arrow(3);
    ann->seconds_ahead = 0;
    run_to_both_results();
    expect_doubt(bo, DOUBT_CLOCK);
    table_say_ready(&ann->table, window_use(ann));
    table_say_ready(&bo->table, window_use(bo));
    RUN_UNTIL(ann->table.results + bo->table.results == 4, LONG_ENOUGH);
    expect_one_final_result();
}
END_TEST

START_TEST(a_win_is_taken_back_when_word_of_trouble_comes_after_the_end)
{
    begin_match(1);
    hall.full_for = FIRST_UID;
    ann->delay = SECONDS(8);
    RUN_UNTIL(bo->table.results == 1, LONG_ENOUGH);
    ck_assert_int_eq(bo->table.own.seat_file.wins, 1);
    ck_assert_uint_eq(bo->table.own_game.doubts, 0);
    hall.full_for = 0;
    run_to_both_results();
    expect_doubt(ann, DOUBT_UNWRITTEN);
    expect_doubt(bo, DOUBT_UNWRITTEN);
    window_leave(bo);
    ck_assert_int_eq(sit(1)->table.own.seat_file.wins, 0);
}
END_TEST

START_TEST(no_two_screens_keep_different_results_as_final)
{
    int final = 0;

    for (uint64_t seed = 0; seed < SEEDS; seed++) {
        begin_match(seed);
        ann->delay = SECONDS(rng_between(&hall.rng, 1, 15));
        bo->delay = SECONDS(rng_between(&hall.rng, 1, 15));
        run_to_arrow(rng_between(&hall.rng, 0, ARROWS - 1));
        if (seed % 3 == 0)
            ann->seconds_ahead = rng_between(&hall.rng, -30, 30);
        else
            hall.full_for = seed % 3 == 1 ? EVERYONE : FIRST_UID;
        hall_run(SECONDS(rng_between(&hall.rng, 1, 90)));
        hall.full_for = 0;
        run_to_both_results();
        if ((ann->table.own_game.doubts | bo->table.own_game.doubts) != 0)
            continue;
        HOLDS(records_agree(&ann->table.own_game, &bo->table.own_game),
              "seed %d", (int)seed);
        final++;
    }
    HOLDS(final > 0 && final < SEEDS, "%d results were final", final);
}
END_TEST

SUITE(results, a_game_is_kept_from_the_last_arrow_and_is_final_once_all_are_in,
      against_the_computer_the_game_is_final_with_the_last_arrow,
      a_window_that_was_taken_over_leaves_the_game_to_the_newer,
      a_folder_that_fills_puts_the_result_in_doubt_on_every_screen,
      a_failed_write_that_cost_no_arrow_leaves_the_result_final,
      a_clock_far_ahead_puts_the_result_in_doubt_on_every_screen,
      a_clock_a_little_ahead_or_far_behind_changes_no_result,
      trouble_in_one_match_does_not_reach_the_next,
      a_win_is_taken_back_when_word_of_trouble_comes_after_the_end,
      no_two_screens_keep_different_results_as_final)
