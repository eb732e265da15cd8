#include "rules/meter.h"

#include "physics/flight.h"

int
meter_power(const struct meter *meter, int step)
{
    return LESSER(meter->start + meter->rate * step, FULL_POWER);
}

int
meter_step(const struct meter *meter, int power_hundredths)
{
    int rise = GREATER(power_hundredths - meter->start, 0);

    return (rise + meter->rate - 1) / meter->rate;
}

int
meter_last_step(const struct meter *meter)
{
    return meter_step(meter, FULL_POWER) + meter->fumbles;
}
