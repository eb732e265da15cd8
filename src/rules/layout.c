#include "rules/layout.h"

#include "base/date.h"

int
layout_day_of_seed(int64_t seed, int64_t daily_seeds)
{
    if (seed < daily_seeds || seed - daily_seeds > INT32_MAX)
        return -1;
    return date_from_number((int)(seed - daily_seeds));
}
