/* UTC dates. A `day` is a count of days since 1970-01-01. */
#ifndef BASE_DATE_H
#define BASE_DATE_H

#include <stdint.h>

#include "base/text.h"

#define SECONDS_PER_DAY 86400
#define DAYS_A_WEEK 7

/* Returns the day in which a Unix time falls. */
int date_day(int64_t unix_time);
/* Monday is weekday 0. */
int date_weekday(int day);
/* These convert a day to and from a number such as 20261225. date_from_number()
 * returns -1 unless the number is a date in the years 1970 to 9999. */
int date_number(int day);
int date_from_number(int number);
/* A day is written as 2026-12-25. */
struct sentence date_format_day(int day);
/* A time is written as 2026-12-25T05:03:17Z. Parsing also accepts a small t or
 * z, and returns false for any other form. */
struct sentence date_format_time(int64_t unix_time);
bool date_parse_time(const char *text, int64_t *unix_time);

#endif
