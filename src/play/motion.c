#include "play/motion.h"

#include "base/macros.h"
#include "ui/ui.h"

#define LONGEST_WAIT_STEPS STEPS_PER_SECOND

void
motion_start(struct motion *motion, int step, nanos now)
{
    motion->base = motion->held = step;
    motion->since = motion->shown = now;
}

void
motion_wake(struct motion *motion, nanos now)
{
    if (now > motion->awake_until)
        motion_start(motion, motion_step(motion, now), now);
    motion->awake_until = now + AWAKE_AFTER_INPUT;
}

void
motion_wait_for_meter(struct motion *motion, nanos seen, nanos now)
{
    int pressed = motion_step(motion, seen);

    motion_start(motion, motion_step(motion, now), now);
    motion->base = GREATER(pressed, motion->held - LONGEST_WAIT_STEPS);
}

int
motion_advance(struct motion *motion, nanos now)
{
    motion->shown = now;
    return motion_step(motion, now);
}

int
motion_step(const struct motion *motion, nanos time)
{
    int counted =
        (int)steps_between(motion->since, LESSER(time, motion->awake_until));

    return GREATER(motion->held, motion->base + counted);
}

nanos
motion_deadline(const struct motion *motion, nanos now)
{
    nanos next =
        step_time(motion->since, steps_between(motion->since, now) + 1);

    return next <= motion->awake_until ? next : NEVER;
}
