#include "rules/charge.h"

#include "base/macros.h"

/* A meter that stays full this long is taken to have lost its release. */
#define LONGEST_FULL_HOLD SECONDS(5)

/* Returns -1 for a time before this charge began. */
static int
step_at(const struct charge *charge, nanos time)
{
    return (int)LESSER(steps_between(charge->began, time),
                       meter_last_step(charge->meter));
}

static int
step_to_throw(const struct charge *charge, nanos seen)
{
    return charge->noted ? charge->noted_step : step_at(charge, seen);
}

static enum charge_result
result_at(const struct charge *charge, int step)
{
    if (step < CHARGE_FEWEST_STEPS)
        return CHARGE_TOO_SHORT;
    if (charge->meter->fumbles && step == meter_last_step(charge->meter))
        return CHARGE_FUMBLED;
    return CHARGE_THROWN;
}

static enum charge_result
end_charge(struct charge *charge, int step)
{
    charge->running = charge->noted = charge->stopped = false;
    charge->shown_step = GREATER(step, 0);
    return result_at(charge, step);
}

void
charge_begin(struct charge *charge, nanos now)
{
    *charge = (struct charge){.meter = charge->meter,
                              .running = true,
                              .began = now,
                              .full_since = NEVER};
}

void
charge_note(struct charge *charge, nanos seen, bool stop_meter)
{
    charge->noted = true;
    charge->noted_step = step_at(charge, seen);
    charge->stopped = stop_meter;
    charge->shown_step =
        stop_meter ? GREATER(charge->noted_step, 0) : charge->step;
}

void
charge_drop_note(struct charge *charge)
{
    charge->noted = charge->stopped = false;
    charge->shown_step = charge->step;
}

bool
charge_note_would_throw(const struct charge *charge)
{
    return charge->noted &&
           result_at(charge, charge->noted_step) == CHARGE_THROWN;
}

enum charge_result
charge_release(struct charge *charge, nanos seen)
{
    if (!charge->running)
        return CHARGE_PENDING;
    return end_charge(charge, step_to_throw(charge, seen));
}

enum charge_result
charge_drop(struct charge *charge, enum charge_result reason)
{
    if (!charge->running)
        return CHARGE_PENDING;
    end_charge(charge, 0);
    return reason;
}

enum charge_result
charge_advance(struct charge *charge, nanos now, nanos seen)
{
    if (!charge->running)
        return CHARGE_PENDING;

    int last = meter_last_step(charge->meter);

    charge->step = step_at(charge, now);
    if (!charge->stopped)
        charge->shown_step = charge->step;
    if (step_to_throw(charge, seen) < last)
        return CHARGE_PENDING;
    if (charge->meter->fumbles)
        return end_charge(charge, last);
    charge->full_since = LESSER(charge->full_since, now);
    if (now - charge->full_since >= LONGEST_FULL_HOLD)
        return charge_drop(charge, CHARGE_CANCELLED);
    return CHARGE_PENDING;
}

nanos
charge_deadline(const struct charge *charge, nanos now)
{
    if (!charge->running)
        return NEVER;
    if (charge->full_since != NEVER && !charge->noted)
        return charge->full_since + LONGEST_FULL_HOLD;
    return step_time(charge->began, steps_between(charge->began, now) + 1);
}

nanos
charge_stamp(const struct charge *charge)
{
    return charge->running ? step_time(charge->began, charge->shown_step) : 0;
}

int
charge_power(const struct charge *charge)
{
    return meter_power(charge->meter, charge->shown_step);
}
