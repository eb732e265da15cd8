/* The banquet's core, with stand-ins for the folder, the clock and chance. */
#include "support/support.h"

Suite *cheats_suite(void);
Suite *evenings_suite(void);
Suite *manners_suite(void);
Suite *results_suite(void);
Suite *texts_suite(void);
Suite *wins_suite(void);

int
main(void)
{
    return run_suites((Suite *[]){evenings_suite(), cheats_suite(),
                                  manners_suite(), results_suite(),
                                  texts_suite(), wins_suite(), NULL},
                      BUSY_SIDE_BY_SIDE);
}
