/* The parts of `make balance`. Each prints its figures. */
#ifndef TESTS_TOOLS_BALANCE_H
#define TESTS_TOOLS_BALANCE_H

#include <stdbool.h>

#include "rules/match.h"

#define DAYS_A_YEAR 364
/* A Monday: 2027-01-04. */
#define FIRST_DAY 20822

/* What to print after a figure. A miss makes the program fail. */
const char *verdict(bool met);

void report_players(int matches);
void report_fixed_throws(void);
void report_rounds(bool thorough);
void report_journey(void);
void report_trials(void);

#endif
