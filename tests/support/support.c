#include "support/support.h"

#include <sys/wait.h>
#include <unistd.h>

#include "base/array.h"

/* Only ever reached by a test that hangs. */
#define TIMEOUT_SECONDS 240

static struct listed {
    const char *suite, *name;
} * tests_listed;
static int test_count;

static bool
is_wanted(const char *variable, const char *name)
{
    const char *wanted = getenv(variable);

    return wanted == NULL || strcmp(wanted, name) == 0;
}

Suite *
suite_of(const char *name, const TTest *const *tests)
{
    Suite *suite = suite_create(name);

    for (; *tests != NULL; tests++) {
        /* A case each, so that one test can be run by itself. */
        TCase *test_case = tcase_create((*tests)->name);

        tcase_set_timeout(test_case, TIMEOUT_SECONDS);
        tcase_add_test(test_case, *tests);
        suite_add_tcase(suite, test_case);
        if (!is_wanted("CK_RUN_SUITE", name) ||
            !is_wanted("CK_RUN_CASE", (*tests)->name))
            continue;

        struct listed listed = {name, (*tests)->name};

        REQUIRE(ARRAY_APPEND(tests_listed, test_count, listed),
                "out of memory");
    }
    return suite;
}

static _Noreturn void
run_one(SRunner *runner, struct listed test)
{
    fixtures_begin();
    srunner_run(runner, test.suite, test.name, CK_SILENT);
    fixtures_end();

    bool passed =
        srunner_ntests_run(runner) == 1 && srunner_ntests_failed(runner) == 0;

    if (!passed)
        srunner_print(runner, CK_NORMAL);
    fflush(NULL);
    _exit(!passed);
}

int
run_suites(Suite *const *suites, int side_by_side)
{
    SRunner *runner = srunner_create(NULL);
    int started = 0, passed = 0;

    for (; *suites != NULL; suites++)
        srunner_add_suite(runner, *suites);
    for (int ended = 0, status; ended < test_count; ended++) {
        for (; started < LESSER(ended + side_by_side, test_count); started++) {
            pid_t child = fork();

            REQUIRE(child >= 0, "cannot fork");
            if (child == 0)
                run_one(runner, tests_listed[started]);
        }
        passed += wait(&status) > 0 && status == 0;
    }
    printf("%d passed, %d failed\n", passed, test_count - passed);
    srunner_free(runner);
    free(tests_listed);
    return passed > 0 && passed == test_count ? EXIT_SUCCESS : EXIT_FAILURE;
}
