#include "physics/swing.h"

/* Bhaskara's formula for the sine, which needs only one division. */
fixed
swing_at(struct swing swing, int step)
{
    if (swing.period == 0)
        return 0;

    int64_t half = 50 * (int64_t)swing.period;
    int64_t time = (100 * (int64_t)step + (int64_t)swing.phase * swing.period) %
                   (2 * half);
    int64_t arch = time % half * (half - time % half);

    return fixed_scale(UNITS(time < half ? swing.reach : -swing.reach),
                       16 * arch, 5 * half * half - 4 * arch);
}
