#include "support/support.h"

/* Only ever reached by a test that hangs. */
#define TIMEOUT_SECONDS 240

Suite *
suite_of(const char *name, const TTest *const *tests)
{
    Suite *suite = suite_create(name);

    for (; *tests != NULL; tests++) {
        /* A case each, so that CK_RUN_CASE picks out one test. */
        TCase *test_case = tcase_create((*tests)->name);

        tcase_set_timeout(test_case, TIMEOUT_SECONDS);
        tcase_add_test(test_case, *tests);
        suite_add_tcase(suite, test_case);
    }
    return suite;
}

int
run_suites(Suite *const *suites)
{
    SRunner *runner = srunner_create(NULL);

    for (; *suites != NULL; suites++)
        srunner_add_suite(runner, *suites);
    fixtures_begin();
    srunner_run_all(runner, CK_ENV);
    fixtures_end();

    bool passed =
        srunner_ntests_run(runner) > 0 && srunner_ntests_failed(runner) == 0;

    srunner_free(runner);
    return passed ? EXIT_SUCCESS : EXIT_FAILURE;
}
