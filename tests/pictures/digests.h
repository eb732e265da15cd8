#ifndef TESTS_DIGESTS_H
#define TESTS_DIGESTS_H

#include <check.h>

Suite *digests_suite(void);

#endif
