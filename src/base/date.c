#include "base/date.h"

#include <ctype.h>
#include <stdio.h>

#define FIRST_YEAR 1970
#define LAST_YEAR 9999

static int
leap_years_before(int year)
{
    return (year - 1) / 4 - (year - 1) / 100 + (year - 1) / 400;
}

/* Month 13 is the next year's first. */
static int
first_day_of(int year, int month)
{
    static const int days_before[] = {0,   31,  59,  90,  120, 151, 181,
                                      212, 243, 273, 304, 334, 365};

    return (year - FIRST_YEAR) * 365 + days_before[month - 1] +
           leap_years_before(year + (month > 2)) -
           leap_years_before(FIRST_YEAR);
}

int
date_day(int64_t moment)
{
    return (int)(moment / SECONDS_PER_DAY);
}

int
date_number(int day)
{
    int year = FIRST_YEAR + day / 366, month = 1;

    while (first_day_of(year + 1, 1) <= day)
        year++;
    while (month < 12 && first_day_of(year, month + 1) <= day)
        month++;
    return year * 10000 + month * 100 + day - first_day_of(year, month) + 1;
}

int
date_from_number(int number)
{
    int year = number / 10000, month = number / 100 % 100;

    if (year < FIRST_YEAR || year > LAST_YEAR || month < 1 || month > 12 ||
        number % 100 == 0)
        return -1;

    int day = first_day_of(year, month) + number % 100 - 1;

    return day < first_day_of(year, month + 1) ? day : -1;
}

struct date_text
date_format_day(int day)
{
    struct date_text date;
    int number = date_number(day);

    snprintf(date.text, sizeof date.text, "%04d-%02d-%02d", number / 10000,
             number / 100 % 100, number % 100);
    return date;
}

struct date_text
date_format_moment(int64_t moment)
{
    struct date_text date;
    int second = (int)(moment % SECONDS_PER_DAY);

    snprintf(date.text, sizeof date.text, "%.10sT%02d:%02d:%02dZ",
             date_format_day(date_day(moment)).text, second / 3600,
             second / 60 % 60, second % 60);
    return date;
}

bool
date_parse_moment(const char *text, int64_t *moment)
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

    *moment = day * SECONDS_PER_DAY + hour * 3600 + minute * 60 + second;
    return *text == '\0' && day >= 0 && hour < 24 && minute < 60 && second < 60;
}
