#include "base/date.h"

#include <ctype.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

#define FIRST_YEAR 1970
#define LAST_YEAR 9999
#define TM_YEAR_ZERO 1900
/* Some time zones make libc count leap seconds, which move midnight. */
#define NOON_HOUR 12
#define MOST_DAYS_A_MONTH 31
#define ZONE_FOLDER "/usr/share/zoneinfo"
#define ZONE_MAGIC "TZif"

_Static_assert(sizeof(time_t) >= 8, "records may be dated past 2038");

static bool has_zone;

void
date_use_zone(const char *zone)
{
    has_zone = zone[0] != '\0';
    if (!has_zone)
        return;
    setenv("TZ", sentence(":" ZONE_FOLDER "/%s", zone).text, true);
    tzset();
}

/* libc takes an unknown zone for UTC, and says nothing. */
bool
date_knows_zone(const char *zone)
{
    FILE *file = strchr(zone, '.') == NULL
                     ? fopen(sentence(ZONE_FOLDER "/%s", zone).text, "r")
                     : NULL;
    char start[sizeof ZONE_MAGIC];
    bool is_zone = file != NULL && fgets(start, sizeof start, file) != NULL &&
                   strcmp(start, ZONE_MAGIC) == 0;

    if (file != NULL)
        fclose(file);
    return is_zone;
}

static int64_t
local_seconds(int64_t unix_time)
{
    time_t time = (time_t)unix_time;
    struct tm local;

    return has_zone && localtime_r(&time, &local) != NULL
               ? unix_time + local.tm_gmtoff
               : unix_time;
}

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
date_local_day(int64_t unix_time)
{
    return date_day(local_seconds(unix_time));
}

struct sentence
date_local_clock(int64_t unix_time)
{
    int minute = (int)(local_seconds(unix_time) % SECONDS_PER_DAY / 60);

    return sentence("%02d:%02d", minute / 60, minute % 60);
}

int
date_month(int day)
{
    return day - (date_number(day) % 100 - 1);
}

int
date_next_month(int day)
{
    return date_month(date_month(day) + MOST_DAYS_A_MONTH);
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
date_format_month(int day)
{
    return text_start(date_format_day(day).text, strlen("2026-12"));
}

/* A 9 in the form stands for any digit. Returns those digits as one number, or
 * -1 if the text has another form. */
static int64_t
digits_in_form(const char *text, const char *form)
{
    int64_t digits = 0;

    for (; *form; form++, text++) {
        if (*form == '9' && *text >= '0' && *text <= '9')
            digits = digits * 10 + (*text - '0');
        else if (*form == '9' || toupper((unsigned char)*text) != *form)
            return -1;
    }
    return *text == '\0' ? digits : -1;
}

int
date_parse_day(const char *text)
{
    return date_from_number((int)digits_in_form(text, "9999-99-99"));
}

int
date_parse_month(const char *text)
{
    return date_from_number((int)digits_in_form(text, "9999-99") * 100 + 1);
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
    int64_t digits = digits_in_form(text, "9999-99-99T99:99:99Z");
    int64_t day = date_from_number((int)(digits / 1000000));
    int64_t hour = digits / 10000 % 100, minute = digits / 100 % 100;
    int64_t second = digits % 100;

    *unix_time = day * SECONDS_PER_DAY + hour * 3600 + minute * 60 + second;
    return day >= 0 && hour < 24 && minute < 60 && second < 60;
}

int
date_weekday(int day)
{
    return (day + 3) % DAYS_A_WEEK; /* 1970 began on a Thursday */
}
