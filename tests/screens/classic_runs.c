/* Runs of hits in the classic game. */
#include "home/progress.h"
#include "support/sitting.h"
#include "support/support.h"

#define A_HIT ((struct launch){450, 1230})
#define A_MISS ((struct launch){450, 600})

START_TEST(a_miss_ends_a_run_and_a_held_pot_sets_no_best)
{
    struct home home = fresh_home();

    sitting_start(IN_LINES, "classic --pot 1000");
    sitting_throw(A_HIT);
    sitting_throw(A_HIT);
    CONTAINS(sitting_text(), "Run 2");
    sitting_throw(A_MISS);
    sitting_throw(A_HIT);
    CONTAINS(sitting_text(), "Hits 3/4");
    LACKS(sitting_text(), "Run");
    ck_assert_int_eq(progress_best_run(&home, false), 0);
}
END_TEST

START_TEST(going_untimed_after_stalls_begins_a_new_run)
{
    fresh_home();
    sitting_start(IN_LINES, "classic --pot 1000");
    sitting_throw(A_HIT);
    sitting_throw(A_HIT);
    for (int stalls = 0; stalls < 3; stalls++) {
        sitting_charge(A_MISS);
        sitting_send((struct event){EVENT_KEY_UP, ' ', .freeze.is_on = true});
        sitting_wait(SECONDS(1));
    }
    sitting_press('u');
    while (strstr(sitting_text(), "Power 12.3") == NULL) {
        LACKS(sitting_text(), "Power 15");
        CONTAINS(sitting_text(), "set the power");
        sitting_press('+');
    }
    sitting_press(' ');
    sitting_settle();
    CONTAINS(sitting_text(), "Hits 3/3");
    LACKS(sitting_text(), "Run");
}
END_TEST

SUITE(classic_runs, a_miss_ends_a_run_and_a_held_pot_sets_no_best,
      going_untimed_after_stalls_begins_a_new_run)
