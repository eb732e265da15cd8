#include "rules/layout.h"

#include "base/date.h"

int
layout_day_of_seed(int64_t seed)
{
    if (seed < DAILY_SEEDS || seed - DAILY_SEEDS > INT32_MAX)
        return -1;
    return date_from_number((int)(seed - DAILY_SEEDS));
}
