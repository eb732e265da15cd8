#include "base/date.h"

#include <ctype.h>
#include <time.h>

#define FIRST_YEAR 1970
#define LAST_YEAR 9999
#define TM_YEAR_ZERO 1900
/* Some time zones make libc count leap seconds, which move midnight. */
#define NOON_HOUR 12

_Static_assert(sizeof(time_t) >= 8, "records may be dated past 2038");

static int
number_of(const struct tm *date)
{
    return (date->tm_year + TM_YEAR_ZERO) * 10000 + (date->tm_mon + 1) * 100 +
           date->tm_mday;
}

int
date_day(int64_t unix_time)
{
    return (int)(unix_time / SECONDS_PER_DAY);
}

int
date_number(int day)
{
    time_t noon = (time_t)day * SECONDS_PER_DAY + SECONDS_PER_DAY / 2;
    struct tm date = {0};

    gmtime_r(&noon, &date);
    return number_of(&date);
}

int
date_from_number(int number)
{
    int year = number / 10000;
    struct tm date = {.tm_year = year - TM_YEAR_ZERO,
                      .tm_mon = number / 100 % 100 - 1,
                      .tm_mday = number % 100,
                      .tm_hour = NOON_HOUR};

    if (year < FIRST_YEAR || year > LAST_YEAR)
        return -1;

    int day = date_day(timegm(&date));

    /* timegm() turns the 30th of February into a day in March. */
    return number_of(&date) == number ? day : -1;
}

struct sentence
date_format_day(int day)
{
    int number = date_number(day);

    return sentence("%04d-%02d-%02d", number / 10000, number / 100 % 100,
                    number % 100);
}

struct sentence
date_format_time(int64_t unix_time)
{
    int second = (int)(unix_time % SECONDS_PER_DAY);

    return sentence("%.10sT%02d:%02d:%02dZ",
                    date_format_day(date_day(unix_time)).text, second / 3600,
                    second / 60 % 60, second % 60);
}

bool
date_parse_time(const char *text, int64_t *unix_time)
{
    int64_t digits = 0;

    for (const char *form = "9999-99-99T99:99:99Z"; *form; form++, text++) {
        if (*form == '9' && *text >= '0' && *text <= '9')
            digits = digits * 10 + (*text - '0');
        else if (*form == '9' || toupper((unsigned char)*text) != *form)
            return false;
    }

    int64_t day = date_from_number((int)(digits / 1000000));
    int64_t hour = digits / 10000 % 100, minute = digits / 100 % 100;
    int64_t second = digits % 100;

    *unix_time = day * SECONDS_PER_DAY + hour * 3600 + minute * 60 + second;
    return *text == '\0' && day >= 0 && hour < 24 && minute < 60 && second < 60;
}

int
date_weekday(int day)
{
    return (day + 3) % DAYS_A_WEEK; /* 1970 began on a Thursday */
}
