/* How a trial's seals are earned, announced and kept. */
#include "formats/trial_book.h"
#include "rules/rules2.h"
#include "rules/solver.h"
#include "support/sitting.h"
#include "support/support.h"

#define SHOWS(text) CONTAINS(sitting_text(), text)
#define SCENE "venue hall\npot x 1000\n"
#define COUNTING "arrows 3\nseal hits 1\nseal hits 2\nseal run 2\n" SCENE
#define A_MISS ((struct launch){500, 604})

static struct trial trial;
static struct launch a_hit;

static void
begin_trial(const char *lines, const char *flags)
{
    fresh_home();
    sitting_start(
        PAINTED,
        sentence("trial %s %s", write_trial(lines, &trial).text, flags).text);
    a_hit = attempt_for(&trial.scene.field, &rules2.meter, CALL_PLAIN, FATE_POT)
                .launch;
}

static void
throw_until_shown(struct launch launch, const char *text)
{
    sitting_charge(launch);
    sitting_release();
    for (int step = 0; strstr(sitting_text(), text) == NULL; step++) {
        HOLDS(step < 200, "no '%s' on:\n%.3000s", text, sitting_text());
        sitting_wait(MILLISECONDS(50));
    }
    sitting_settle();
    sitting_wait(SECONDS(1));
}

static int
seals_against(struct launch rivals_throw)
{
    struct match match;

    begin_trial(sentence("arrows 1\nseal hits 1\nseal win\nseal ears 1\n" SCENE
                         "rival scholar Wen\nrival-throw mouth %s %s\n",
                         decimal_format(rivals_throw.angle_tenths, 1).text,
                         decimal_format(rivals_throw.power_hundredths, 2).text)
                    .text,
                "");
    sitting_throw(a_hit);

    struct record kept = kept_try(0, &trial);

    record_replay(&kept, &match);
    return match_seals(&match);
}

START_TEST(a_win_earns_the_win_seal_and_a_tie_does_not)
{
    ck_assert_int_eq(seals_against(A_MISS), 2);
    ck_assert_int_eq(seals_against(a_hit), 1);
}
END_TEST

START_TEST(the_banner_counts_the_seals_that_one_arrow_earned)
{
    begin_trial(COUNTING, "");
    throw_until_shown(a_hit, "A seal!");
    begin_trial("arrows 2\nseal hits 1\nseal run 1\nseal hits 2\n" SCENE, "");
    throw_until_shown(a_hit, "Two seals!");
    throw_until_shown(a_hit, "The last seal!");
}
END_TEST

START_TEST(a_forgiven_fumble_breaks_no_run)
{
    begin_trial(COUNTING, "");
    sitting_throw(a_hit);
    sitting_charge(a_hit);
    sitting_wait(SECONDS(3));
    sitting_release();
    sitting_settle();
    sitting_wait(SECONDS(1));
    sitting_throw(a_hit);
    SHOWS("All three seals!");
    ck_assert(kept_try(0, &trial).seat[0].attempt[1].fumbled);
}
END_TEST

START_TEST(an_equal_try_leaves_the_first_in_place)
{
    begin_trial(COUNTING, "");
    sitting_throw(a_hit);
    sitting_press('r');
    sitting_wait(SECONDS(1));
    sitting_throw(A_MISS);
    sitting_throw(a_hit);
    SHOWS("● Land 1 arrow");
    ck_assert_int_eq(kept_try(0, &trial).seat[0].attempts, 1);
}
END_TEST

START_TEST(an_untimed_try_is_kept_as_untimed)
{
    begin_trial(COUNTING, "--untimed");
    sitting_aim(a_hit.angle_tenths);
    for (int step = 0;; step++) {
        struct sentence power = sentence(
            "Power %s", decimal_format(a_hit.power_hundredths, 2).text);

        if (strstr(sitting_text(), power.text) != NULL)
            break;
        HOLDS(step < 200, "no '%s' on:\n%.3000s", power.text, sitting_text());
        sitting_press('+');
    }
    sitting_press(' ');
    sitting_settle();
    ck_assert(kept_try(0, &trial).untimed);
}
END_TEST

START_TEST(esc_during_a_charge_cancels_it_and_stays_in_the_trial)
{
    begin_trial(COUNTING, "");
    sitting_charge(a_hit);
    sitting_press(KEY_CODE_ESCAPE);
    SHOWS("○ Land 1 arrow");
    LACKS(sitting_text(), "cancels");
}
END_TEST

START_TEST(enter_after_three_seals_goes_on_and_the_map_opens_at_the_first_gap)
{
    fresh_home();
    sitting_start(PAINTED, "trials");
    SHOWS(" 1. ");
    trial_book_open(1, &trial);
    sitting_start(PAINTED, "trial 1");

    struct solution solution = solver_solve(&trial);

    for (int i = 0; i < solution.attempts; i++)
        sitting_throw(solution.attempt[i].launch);
    SHOWS("All three seals!");
    sitting_press('\r');
    trial_book_open(2, &trial);
    SHOWS(trial.goal);
    sitting_start(PAINTED, "trials");
    SHOWS(sentence(" 2. %s", trial.title).text);
}
END_TEST

SUITE(seals, enter_after_three_seals_goes_on_and_the_map_opens_at_the_first_gap,
      a_win_earns_the_win_seal_and_a_tie_does_not,
      the_banner_counts_the_seals_that_one_arrow_earned,
      a_forgiven_fumble_breaks_no_run, an_equal_try_leaves_the_first_in_place,
      an_untimed_try_is_kept_as_untimed,
      esc_during_a_charge_cancels_it_and_stays_in_the_trial)
