/* Runs of hits in the classic game. */
#include "home/progress.h"
#include "support/sitting.h"
#include "support/support.h"

#define A_HIT ((struct launch){450, 1230})
#define A_MISS ((struct launch){450, 600})

START_TEST(a_miss_ends_a_run_and_a_held_pot_sets_no_best)
{
    struct home home = fresh_home();

    sitting_start(PAINTED, "classic --pot 1000");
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

SUITE(classic_runs, a_miss_ends_a_run_and_a_held_pot_sets_no_best)
