#include "game/layout.h"

#include "base/date.h"

#define DAILY_SEEDS INT64_C(10000000000)

int64_t
layout_daily_seed(int day)
{
    return DAILY_SEEDS + date_number(day);
}
