#ifndef TESTS_WALK_H
#define TESTS_WALK_H

#include <check.h>

Suite *walk_suite(void);

#endif
