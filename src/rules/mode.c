#include "rules/mode.h"

#include "base/date.h"
#include "base/translate.h"
#include "rules/layout.h"

const struct mode_traits modes[MODES] = {
#define MODE(name, first_screen, ...) [name] = __VA_ARGS__,
#include "rules/modes.inc"
#undef MODE
};

int64_t
mode_seed_of_day(enum mode mode, int day)
{
    return modes[mode].daily_seeds + date_number(day);
}

bool
mode_find_daily(int64_t seed, enum mode *mode, int *day)
{
    for (*mode = 0; *mode < MODES; ++*mode) {
        *day = layout_day_of_seed(seed, modes[*mode].daily_seeds);
        if (mode_is_daily(*mode) && *day >= 0)
            return true;
    }
    return false;
}
