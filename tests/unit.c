/* The tests that need no terminal. Their folders mirror src/. */
#include "support/support.h"

#define SUITES(EACH)                                                           \
    EACH(base)                                                                 \
    EACH(flight)                                                               \
    EACH(field)                                                                \
    EACH(pot) EACH(charge) EACH(layout) EACH(match) EACH(record) EACH(home)    \
        EACH(shared) EACH(guests) EACH(released) EACH(decoder) EACH(link)      \
            EACH(output_filter) EACH(canvas) EACH(shell) EACH(input)           \
                EACH(turn) EACH(screens) EACH(cli) EACH(wait)

#define DECLARED(name) Suite *name##_suite(void);
#define MADE(name) name##_suite(),

SUITES(DECLARED)

int
main(void)
{
    return run_suites((Suite *[]){SUITES(MADE) NULL}, BUSY_SIDE_BY_SIDE);
}
