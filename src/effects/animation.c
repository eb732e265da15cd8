#include "effects/animation.h"

/* Returns the speed of play, in per cent. */
static int
speed(const struct animation *animation)
{
    return animation->pace * animation->slow_motion / FULL_SPEED;
}

static nanos
played_by(const struct animation *animation, nanos now)
{
    return animation->played +
           (now - animation->since) * speed(animation) / FULL_SPEED;
}

void
animation_enter(struct animation *animation, enum phase phase, int steps,
                nanos now)
{
    animation->phase = phase;
    animation->step = 0;
    animation->steps = steps;
    animation->slow_motion = FULL_SPEED;
    animation_seek(animation, 0, now);
}

void
animation_launch(struct animation *animation, struct launch launch,
                 const struct field *field, nanos now)
{
    trajectory_compute(&animation->trajectory, launch, field);
    animation_enter(animation, PHASE_FLYING, animation->trajectory.end.steps,
                    now);
}

void
animation_set_speed(struct animation *animation, int pace, int slow_motion,
                    nanos now)
{
    if (pace * slow_motion / FULL_SPEED != speed(animation)) {
        animation->played = played_by(animation, now);
        animation->since = now;
    }
    animation->pace = pace;
    animation->slow_motion = slow_motion;
}

void
animation_seek(struct animation *animation, int step, nanos now)
{
    animation->since = now;
    animation->played = step_time(0, step);
}

bool
animation_advance(struct animation *animation, nanos now)
{
    int64_t step = steps_between(0, played_by(animation, now));

    animation->step = (int)LESSER(step, animation->steps);
    return animation->step == animation->steps;
}

nanos
animation_deadline(const struct animation *animation)
{
    int next = LESSER(animation->step + 1, animation->steps);
    int percent = speed(animation);
    nanos left = step_time(0, next) - animation->played;

    if (percent == 0)
        return NEVER;
    return animation->since + (left * FULL_SPEED + percent - 1) / percent;
}
