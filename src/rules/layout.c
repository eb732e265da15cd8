#include "rules/layout.h"

#include "base/date.h"

#define DAILY_SEEDS INT64_C(10000000000)

int64_t
layout_daily_seed(int day)
{
    return DAILY_SEEDS + date_number(day);
}

int
layout_day_of_seed(int64_t seed)
{
    if (seed < DAILY_SEEDS || seed - DAILY_SEEDS > INT32_MAX)
        return -1;
    return date_from_number((int)(seed - DAILY_SEEDS));
}
