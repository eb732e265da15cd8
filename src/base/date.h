/* Dates. A `day` is a count of days since 1970-01-01. Times are in UTC, except
 * where a function says that it is local. */
#ifndef BASE_DATE_H
#define BASE_DATE_H

#include <stdint.h>

#include "base/text.h"

#define SECONDS_PER_DAY 86400
#define DAYS_A_WEEK 7

/* Sets the local time zone for the whole program, by a name such as
 * Asia/Shanghai. It is UTC at first and for "", whatever TZ says. */
void date_use_zone(const char *zone);
/* Whether the system has a description of the zone. */
bool date_knows_zone(const char *zone);

/* These return the day in which a Unix time falls. */
int date_day(int64_t unix_time);
int date_local_day(int64_t unix_time);
/* Returns the local time of day, as 20:15. */
struct sentence date_local_clock(int64_t unix_time);
/* These return the first day of the day's month, and of the month after. */
int date_month(int day);
int date_next_month(int day);
/* Monday is weekday 0. */
int date_weekday(int day);
/* These convert a day to and from a number such as 20261225. date_from_number()
 * returns -1 unless the number is a date in the years 1970 to 9999. */
int date_number(int day);
int date_from_number(int number);
/* A day is written as 2026-12-25, and its month as 2026-12. Parsing returns
 * the day or the month's first day, or -1 for any other form. */
struct sentence date_format_day(int day);
struct sentence date_format_month(int day);
int date_parse_day(const char *text);
int date_parse_month(const char *text);
/* A time is written as 2026-12-25T05:03:17Z. Parsing also accepts a small t or
 * z, and returns false for any other form. */
struct sentence date_format_time(int64_t unix_time);
bool date_parse_time(const char *text, int64_t *unix_time);

#endif
