/* Running Check suites. */
#ifndef TESTS_SUPPORT_H
#define TESTS_SUPPORT_H

#include <check.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "base/macros.h"
#include "base/text.h"
#include "support/fixtures.h"

/* Defines NAME_suite(), which holds the tests that follow. */
#define SUITE(name, ...)                                                       \
    Suite *name##_suite(void)                                                  \
    {                                                                          \
        const TTest *tests[] = {__VA_ARGS__, NULL};                            \
        return suite_of(#name, tests);                                         \
    }

/* As ck_assert_msg, but silent when it holds: Check logs every success. */
#define HOLDS(condition, ...)                                                  \
    do {                                                                       \
        if (!(condition))                                                      \
            ck_abort_msg(__VA_ARGS__);                                         \
    } while (0)

#define CONTAINS(text, part)                                                   \
    HOLDS(strstr(text, part) != NULL, "'%s' is not in '%.1500s'", part, text)

#define LACKS(text, part)                                                      \
    HOLDS(strstr(text, part) == NULL, "'%s' is in '%.1500s'", part, text)

#define NEEDS_ROOT(reason)                                                     \
    do {                                                                       \
        if (geteuid() != 0) {                                                  \
            puts("skipped: it needs root, " reason);                           \
            return;                                                            \
        }                                                                      \
    } while (0)

/* How many tests to run at once, if they compute, and if they mostly wait. */
#define BUSY_SIDE_BY_SIDE 2
#define IDLE_SIDE_BY_SIDE 10

/* The list ends with NULL. */
Suite *suite_of(const char *name, const TTest *const *tests);
/* Returns main's exit status. */
int run_suites(Suite *const *suites, int side_by_side);

#endif
