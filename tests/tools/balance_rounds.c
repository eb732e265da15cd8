/* Every round in the table can be hit, and none without timing. */
#include <stdio.h>

#include "tools/balance.h"
#include "tools/windows.h"

#define ROWS (TWISTS * LEVELS * ROUNDS_A_LEVEL)

static bool
is_too_wide(const struct field *field, bool thorough)
{
    if (thorough)
        return windows_reach(field, TOO_WIDE_STEPS, 1, 1);
    return field_period(field) == 0
               ? windows_reach(field, TOO_WIDE_STEPS, 5, 1)
               : windows_reach(field, TOO_WIDE_STEPS, 15, 10);
}

void
report_rounds(bool thorough)
{
    int narrow = 0, wide = 0;

    for (int row = 0; row < ROWS; row++) {
        int twist = row / (LEVELS * ROUNDS_A_LEVEL);
        const struct tabled_round *tabled =
            &rules2_table[twist][row / ROUNDS_A_LEVEL % LEVELS]
                         [row % ROUNDS_A_LEVEL];
        struct field fields[ARROWS_PER_ROUND];
        struct round round;
        int faults = narrow + wide;

        rules2_lay_out_round(tabled, (enum twist)twist, &round, fields);
        for (int i = 0; i < ARROWS_PER_ROUND &&
                        (i == 0 || !field_equal(&fields[i], fields));
             i++) {
            narrow += windows_percent(&fields[i], round.best_angle_tenths,
                                      BAND_FAIR_STEPS, 1) < 50;
            wide += is_too_wide(&fields[i], thorough);
        }
        if (narrow + wide > faults)
            printf("row %d:\n%s\n", row, tabled->scene);
    }
    printf("%d rounds: %d with no window of 60 ms, %d with one over 200 ms%s\n",
           ROWS, narrow, wide, verdict(narrow + wide == 0));
}
