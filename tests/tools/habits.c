#include "tools/habits.h"

#include "rules/band.h"
#include "rules/rules3.h"

static bool
lands(const struct field *field, int degrees, int step)
{
    return band_flight(field, &rules3.meter, 10 * degrees, step).fate ==
           FATE_POT;
}

void
habits_add(struct habits *habits, const struct field *field)
{
    habits->scenes++;
    for (int degrees = 0; degrees < HABIT_DEGREES; degrees++) {
        for (int step = 0; step < HABIT_STEPS; step++) {
            habits->landings[degrees][step] += lands(field, degrees, step);
            habits->most =
                GREATER(habits->most, habits->landings[degrees][step]);
        }
    }
}

bool
habits_land(const struct habits *habits, int landings,
            const struct field *field)
{
    for (int degrees = 0; degrees < HABIT_DEGREES; degrees++)
        for (int step = 0; step < HABIT_STEPS; step++)
            if (habits->landings[degrees][step] >= landings &&
                lands(field, degrees, step))
                return true;
    return false;
}
