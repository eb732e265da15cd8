#include <unistd.h>

#include "app/wait.h"
#include "support/support.h"

START_TEST(the_wait_ends_for_any_of_its_watches_or_at_its_deadline)
{
    int quiet[2], busy[2];

    ck_assert(pipe(quiet) == 0 && pipe(busy) == 0);

    struct watch watches[] = {{quiet[0], .for_reading = true},
                              {busy[0], .for_reading = true}};

    wait_for(watches, COUNT(watches), 0);
    ck_assert(!watches[0].readable && !watches[1].readable);
    ck_assert_int_eq(write(busy[1], "", 1), 1);
    wait_for(watches, COUNT(watches), NEVER);
    ck_assert(!watches[0].readable && watches[1].readable);
}
END_TEST

SUITE(wait, the_wait_ends_for_any_of_its_watches_or_at_its_deadline)
