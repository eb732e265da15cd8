#include "play/taps.h"

#include <stdlib.h>

#include "base/macros.h"
#include "term/event.h"

#define SHORTEST_SILENCE MILLISECONDS(150)
#define SLOWEST_REPEAT MILLISECONDS(250)

void
taps_hear(struct taps *taps, nanos now, bool may_be_a_press)
{
    nanos gap = now - taps->last;
    /* Auto-repeat comes at equal gaps, and quick tapping by hand does not. */
    bool repeating = taps->count > 0 || llabs(gap - taps->last_gap) < gap / 8;

    taps->last_gap = gap;
    if (gap <= SLOWEST_REPEAT && repeating)
        taps->repeat_gap = GREATER(gap, taps->repeat_gap * 15 / 16);
    taps->last = now;
    taps->silence = 0;
    taps->held_until =
        now + (may_be_a_press ? LONGEST_REPEAT_DELAY : SLOWEST_REPEAT);
}

void
taps_pass_time(struct taps *taps, nanos now, nanos heard)
{
    taps->silence = LESSER(taps->silence + GREATER(heard - taps->heard, 0),
                           now - taps->last);
    taps->heard = heard;
}

bool
taps_space_is_held(const struct taps *taps, nanos now)
{
    return now < taps->held_until;
}

void
taps_expect_fresh_press(struct taps *taps)
{
    taps->held_until = LESSER(taps->held_until, taps->last + SLOWEST_REPEAT);
}

bool
taps_have_stopped(const struct taps *taps)
{
    return taps->count > 0 &&
           taps->silence >= GREATER(SHORTEST_SILENCE, 2 * taps->repeat_gap);
}
