/* The rounds of rules 3, as a calendar: three for each day's daily, in order.
 * Its first day is 1970-01-01, and it begins again after RULES3_DAYS. */
#ifndef RULES_RULES3_TABLE_H
#define RULES_RULES3_TABLE_H

#include "base/date.h"
#include "rules/station.h"

/* Whole weeks keep each round on its weekday, and 53 are more than a year. */
#define RULES3_DAYS (53 * DAYS_A_WEEK)
#define RULES3_ROUNDS (RULES3_DAYS * ROUNDS)

/* tests/tools/maker generates the table of these. */
struct rules3_round {
    uint8_t twist; /* an enum twist */
    uint8_t level; /* of difficulty, from 0 to 2 */
    struct station station;
};

extern const struct rules3_round rules3_table[RULES3_ROUNDS];

#endif
