/* Every scene in the tables can be hit both ways, and none without timing. */
#include <stdio.h>

#include "base/nanos.h"
#include "rules/journey.h"
#include "rules/rules3_table.h"
#include "tools/balance.h"
#include "tools/windows.h"

struct extremes {
    int count, faulty;
    int least[CALLS], most[CALLS]; /* windows, in steps of the meter */
};

static bool
is_too_wide(const struct field *field, bool thorough)
{
    if (thorough)
        return windows_reach(field, TOO_WIDE_STEPS, 1, 1);
    return field_period(field) == 0
               ? windows_reach(field, TOO_WIDE_STEPS, 5, 1)
               : windows_reach(field, TOO_WIDE_STEPS, 20, 15);
}

static void
measure(struct extremes *found, const struct station *station, bool thorough)
{
    struct field field = field_of_station(station);
    bool is_faulty = is_too_wide(&field, thorough);

    for (enum call call = 0; call < CALLS; call++) {
        int window =
            windows_of_way(&field, station->throws[call].angle_tenths, call);

        found->least[call] =
            found->count ? LESSER(found->least[call], window) : window;
        found->most[call] = GREATER(found->most[call], window);
        is_faulty |= window < narrowest_window(call);
    }
    found->count++;
    found->faulty += is_faulty;
    if (is_faulty)
        printf("too easy or too hard:\n%s\n", station->scene);
}

static double
milliseconds(int steps)
{
    return 1000.0 * steps / STEPS_PER_SECOND;
}

static void
print_extremes(const char *what, const struct extremes *found)
{
    printf("%d %s: plain windows of %.0f to %.0f ms (80 to 200), fine ones of "
           "%.0f to %.0f (50 or more), %d out of range%s\n",
           found->count, what, milliseconds(found->least[CALL_PLAIN]),
           milliseconds(found->most[CALL_PLAIN]),
           milliseconds(found->least[CALL_FINE]),
           milliseconds(found->most[CALL_FINE]), found->faulty,
           verdict(found->faulty == 0));
}

void
report_rounds(bool thorough)
{
    struct extremes rounds = {0}, stations = {0};

    for (int row = 0; row < RULES3_ROUNDS; row++)
        measure(&rounds, &rules3_table[row].station, thorough);
    print_extremes("rounds", &rounds);
    for (int number = 1; number <= STATIONS; number++)
        measure(&stations, journey_station(number), thorough);
    print_extremes("stations", &stations);
}
