#include "tools/windows.h"

int
windows_percent(const struct field *field, int angle_tenths, int steps,
                int every)
{
    int tried = 0, found = 0;

    for (int step = 0; step < GREATER(field_period(field), 1); step += every) {
        struct field pressed = field_at(field, step);

        tried++;
        found += band_at_least(&pressed, &rules2.meter, angle_tenths,
                               goal_of(FATE_POT), steps)
                     .steps > 0;
    }
    return 100 * found / GREATER(tried, 1);
}

/* Any run so long holds one of the steps tried. */
static bool
reaches_at(const struct field *pressed, int angle_tenths, int steps)
{
    const struct meter *meter = &rules2.meter;

    for (int step = steps - 1; step <= meter_step(meter, FULL_POWER);
         step += steps) {
        struct attempt attempt = {
            .launch = {angle_tenths, meter_power(meter, step)},
            .step = pressed->step + step};
        enum fate fate = attempt_throw(&attempt, pressed).fate;

        if ((fate == FATE_POT || fate == FATE_EAR) &&
            band_around(pressed, meter, angle_tenths, goal_of(fate), step)
                    .steps >= steps)
            return true;
    }
    return false;
}

bool
windows_reach(const struct field *field, int steps, int every_tenths,
              int every_steps)
{
    for (int step = 0; step < GREATER(field_period(field), 1);
         step += every_steps) {
        struct field pressed = field_at(field, step);

        for (int angle = 0; angle <= RIGHT_ANGLE_TENTHS; angle += every_tenths)
            if (reaches_at(&pressed, angle, steps))
                return true;
    }
    return false;
}
