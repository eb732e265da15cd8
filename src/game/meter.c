#include "game/meter.h"

#include "physics/flight.h"

const struct meter classic_meter = {0, 30, false};
const struct meter match_meter = {500, 13, true};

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
