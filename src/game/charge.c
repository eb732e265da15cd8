#include "game/charge.h"

#include <stdlib.h>

#include "base/macros.h"

/* A plain click is shorter than this, and is no throw. */
#define FEWEST_STEPS 7
#define LOST_RELEASE SECONDS(5)
#define SHORTEST_SILENCE MILLISECONDS(150)
#define SLOWEST_REPEAT MILLISECONDS(250)
#define LONGEST_REPEAT_DELAY MILLISECONDS(750)
/* A link that trails by more than this is long enough to feel. */
#define FELT_LAG_STEPS 3

/* -1 for a frame from before this charge. */
static int
step_at(const struct charge *charge, nanos time)
{
    return (int)LESSER(steps_between(charge->began, time),
                       meter_last_step(charge->meter));
}

/* How long Space must stay away to count as let go. */
static nanos
silence(const struct charge *charge)
{
    return GREATER(SHORTEST_SILENCE, 2 * charge->repeat_gap);
}

static void
expect_fresh_space(struct charge *charge)
{
    charge->held_until =
        LESSER(charge->held_until, charge->last_space + SLOWEST_REPEAT);
}

static enum charge_result
let_go(struct charge *charge, int step)
{
    charge->grip = GRIP_NONE;
    charge->notes = 0;
    charge->shown_step = GREATER(step, 0);
    if (step < FEWEST_STEPS) {
        expect_fresh_space(charge); /* the player will try again at once */
        return CHARGE_TOO_SHORT;
    }
    if (charge->meter->fumbles && step == meter_last_step(charge->meter))
        return CHARGE_FUMBLED;
    return CHARGE_THROWN;
}

enum charge_result
charge_press(struct charge *charge, enum grip grip, nanos now)
{
    if (charge->grip != GRIP_NONE)
        return charge_cancel(charge);
    charge->grip = grip;
    charge->began = now;
    charge->step = charge->shown_step = 0;
    charge->full_since = NEVER;
    return CHARGE_PENDING;
}

enum charge_result
charge_release(struct charge *charge, nanos seen)
{
    if (charge->grip == GRIP_NONE)
        return CHARGE_PENDING;
    return let_go(charge, charge->notes > 0 ? charge->noted_step
                                            : step_at(charge, seen));
}

enum charge_result
charge_cancel(struct charge *charge)
{
    if (charge->grip == GRIP_NONE)
        return CHARGE_PENDING;
    let_go(charge, 0);
    return CHARGE_CANCELLED;
}

static void
hear_space(struct charge *charge, nanos now, bool may_be_a_press)
{
    nanos gap = now - charge->last_space;
    /* Outside a charge, only an even beat tells a repeat from an eager thumb.
     */
    bool repeating =
        charge->notes > 0 || llabs(gap - charge->last_gap) < gap / 8;

    charge->last_gap = gap;
    if (gap <= SLOWEST_REPEAT && repeating)
        charge->repeat_gap = GREATER(gap, charge->repeat_gap * 15 / 16);
    charge->last_space = now;
    charge->held_until =
        now + (may_be_a_press ? LONGEST_REPEAT_DELAY : SLOWEST_REPEAT);
}

void
charge_ignore_space(struct charge *charge, nanos now)
{
    hear_space(charge, now, false);
}

bool
charge_space_is_held(const struct charge *charge, nanos now)
{
    return now < charge->held_until;
}

static void
note_power(struct charge *charge, nanos seen)
{
    charge->noted_step = step_at(charge, seen);
    charge->shown_step = GREATER(charge->noted_step, 0);
    /*
     * A held key notes again and again. Over a long link, showing its notes
     * would make the meter trail them by a round trip more.
     */
    if (++charge->notes > 1 &&
        charge->step - charge->noted_step > FELT_LAG_STEPS)
        charge->shown_step = charge->step;
}

enum charge_result
charge_space(struct charge *charge, nanos now, nanos seen)
{
    if (charge->grip == GRIP_TAPS) {
        hear_space(charge, now, charge->notes == 0);
        note_power(charge, seen);
    } else if (charge->grip == GRIP_NONE &&
               !charge_space_is_held(charge, now)) {
        hear_space(charge, now, true);
        charge_press(charge, GRIP_TAPS, now);
    } else {
        charge_ignore_space(charge, now);
    }
    return CHARGE_PENDING;
}

void
charge_other_key(struct charge *charge)
{
    expect_fresh_space(charge);
    /* A single note was a second tap, and stands. */
    if (charge->notes > 1)
        charge->notes = 0;
}

enum charge_result
charge_advance(struct charge *charge, nanos now, nanos seen)
{
    if (charge->grip == GRIP_NONE)
        return CHARGE_PENDING;

    int last = meter_last_step(charge->meter);

    charge->step = step_at(charge, now);
    if (charge->notes == 0)
        charge->shown_step = charge->step;
    else if (now >= charge->last_space + silence(charge))
        return let_go(charge, charge->noted_step);

    if ((charge->notes > 0 ? charge->noted_step : step_at(charge, seen)) < last)
        return CHARGE_PENDING;
    if (charge->meter->fumbles)
        return let_go(charge, last);
    charge->full_since = LESSER(charge->full_since, now);
    if (now - charge->full_since >= LOST_RELEASE)
        return charge_cancel(charge);
    return CHARGE_PENDING;
}

nanos
charge_deadline(const struct charge *charge, nanos now)
{
    if (charge->grip == GRIP_NONE)
        return NEVER;
    if (charge->full_since != NEVER && charge->notes == 0)
        return charge->full_since + LOST_RELEASE;
    return step_time(charge->began, steps_between(charge->began, now) + 1);
}

nanos
charge_stamp(const struct charge *charge)
{
    if (charge->grip == GRIP_NONE)
        return 0;
    return step_time(charge->began, charge->step);
}

int
charge_power(const struct charge *charge)
{
    return meter_power(charge->meter, charge->shown_step);
}
