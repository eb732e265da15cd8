/* New ranks, and the endings of the trials. */
#include "hud/honours.h"
#include "home/rank.h"
#include "rules/solver.h"
#include "screens/screens.h"
#include "support/sitting.h"
#include "support/support.h"

#define SHOWS(text) CONTAINS(sitting_text(), text)

static struct solution
solve(int number, struct trial *trial)
{
    trial_book_open(number, trial);
    return solver_solve(trial);
}

/* Stores the first trial's solution as the best try at each of these. */
static void
earn_seals(int first, int last)
{
    struct home home = fresh_home();
    struct record record = new_record(MODE_MATCH, SOME_DAY, &home);
    struct trial trial;
    struct solution solution = solve(1, &trial);

    record_set_trial(&record, &trial);
    record.seat[0].attempts = solution.attempts;
    memcpy(record.seat[0].attempt, solution.attempt, sizeof solution.attempt);
    for (int number = first; number <= last; number++)
        ck_assert(progress_keep_trial(&home,
                                      progress_trial_name(number, NULL).text,
                                      &record, IGNORE_FAULT));
}

static void
play_first_trial(struct display display, int most_arrows)
{
    struct trial trial;
    struct solution solution = solve(1, &trial);
    enum call call = CALL_PLAIN;

    sitting_start(display, "trial 1");
    for (int i = 0; i < LESSER(solution.attempts, most_arrows); i++) {
        sitting_wait(SECONDS(1));
        if (solution.attempt[i].call != call)
            sitting_press(KEY_CODE_TAB);
        call = solution.attempt[i].call;
        sitting_throw(solution.attempt[i].launch);
    }
    sitting_wait(SECONDS(1));
}

START_TEST(a_rank_begins_at_its_least_seals)
{
    for (int rank = 1; rank < RANKS; rank++)
        ck_assert(rank_of_seals(rank_least_seals(rank)) == rank &&
                  rank_of_seals(rank_least_seals(rank) - 1) == rank - 1);
    ck_assert(rank_least_seals(RANKS - 1) == SEALS * TRIALS);
}
END_TEST

START_TEST(a_new_rank_is_stamped_once_before_the_result)
{
    earn_seals(2, 2);
    play_first_trial(PAINTED, TRIAL_MOST_ARROWS);
    SHOWS("Pupil");
    SHOWS("门初");
    SHOWS("12 more seals to Student");
    SHOWS("New robe: Celadon");
    ck_assert_int_eq(attire_robe(&ui.backdrop.tableau.attire, 0), 1);
    sitting_press(KEY_CODE_ENTER);
    SHOWS("All three seals!");
    play_first_trial(IN_LINES, TRIAL_MOST_ARROWS);
    SHOWS("All three seals!");
}
END_TEST

START_TEST(leaving_a_try_shows_the_rank_that_it_earned)
{
    struct display calm = PAINTED;

    /* The first try leaves one seal on file, which is then moved aside. */
    earn_seals(3, 3);
    for (int number = 4; number <= 5; number++) {
        play_first_trial(IN_LINES, 1);
        ck_assert(rename(path_in(ui.storage.home.path, "trial-01.touhu").text,
                         path_in(ui.storage.home.path,
                                 progress_trial_name(number, NULL).text)
                             .text) == 0);
    }
    for (calm.calm = false;; calm.calm = true) {
        play_first_trial(calm, 1);
        LACKS(sitting_text(), "A new rank");
        sitting_press(calm.calm ? 'm' : 'n');
        SHOWS("A new rank");
        ck_assert((strstr(sitting_text(), "门初") != NULL) == calm.calm &&
                  (ui_deadline(&ui) == NEVER) == calm.calm);
        if (calm.calm)
            break;
        home_remove_file(&ui.storage.home, "trial-01.touhu");
    }
}
END_TEST

START_TEST(the_last_seal_points_on_to_the_journey)
{
    earn_seals(2, TRIALS);
    play_first_trial(IN_LINES, TRIAL_MOST_ARROWS);
    SHOWS("Laureate");
    sitting_press(KEY_CODE_ENTER);
    SHOWS("All 108 seals");
    sitting_press(KEY_CODE_ENTER);
    ck_assert(ui.navigation.screen->type == screen_types[SCREEN_JOURNEY]);
}
END_TEST

START_TEST(only_the_first_win_of_the_last_trial_is_an_ending)
{
    struct home home = fresh_home();
    struct record record = new_record(MODE_MATCH, SOME_DAY, &home);
    struct progress before = {0}, after = {0};
    struct trial trial;
    struct solution solution = solve(TRIALS, &trial);
    struct match match;

    record_set_trial(&record, &trial);
    memcpy(record.seat[0].attempt, solution.attempt, sizeof solution.attempt);
    for (int arrows = 1; arrows <= solution.attempts; arrows++) {
        record.seat[0].attempts = arrows;
        record_replay(&record, &match);
        progress_add_try(&after, TRIALS, &match);
        ck_assert_uint_eq(honours_between(&before, &after),
                          match_is_over(&match) ? 1U << HONOUR_LAST_TRIAL : 0);
    }
    ck_assert(progress_keep_trial(&home, progress_trial_name(TRIALS, NULL).text,
                                  &record, IGNORE_FAULT));
    progress_load(&home, &before);
    ck_assert(after.won_last && honours_between(&before, &after) == 0);
}
END_TEST

SUITE(honours, a_rank_begins_at_its_least_seals,
      a_new_rank_is_stamped_once_before_the_result,
      leaving_a_try_shows_the_rank_that_it_earned,
      the_last_seal_points_on_to_the_journey,
      only_the_first_win_of_the_last_trial_is_an_ending)
