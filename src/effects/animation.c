#include "effects/animation.h"

void
animation_enter(struct animation *animation, enum phase phase, int steps,
                nanos now)
{
    animation->phase = phase;
    animation->clock = playback_start(now);
    animation->step = 0;
    animation->steps = steps;
    animation_set_slow_motion(animation, FULL_SPEED, now);
}

void
animation_set_pace(struct animation *animation, int percent, nanos now)
{
    animation->pace = percent;
    animation_set_slow_motion(animation, animation->slow_motion, now);
}

void
animation_set_slow_motion(struct animation *animation, int percent, nanos now)
{
    int speed = animation->pace * percent / FULL_SPEED;

    animation->slow_motion = percent;
    if (speed != animation->clock.percent)
        playback_set_speed(&animation->clock, now, speed);
}

void
animation_launch(struct animation *animation, struct launch launch,
                 const struct field *field, nanos now)
{
    trajectory_compute(&animation->trajectory, launch, field);
    animation_enter(animation, PHASE_FLYING, animation->trajectory.end.steps,
                    now);
}

bool
animation_advance(struct animation *animation, nanos now)
{
    int step = playback_step(&animation->clock, now);

    animation->step = LESSER(step, animation->steps);
    return animation->step == animation->steps;
}

void
animation_catch_up(struct animation *animation, int steps, nanos now)
{
    playback_seek(&animation->clock, now, steps);
    animation_advance(animation, now);
}

void
animation_skip(struct animation *animation, nanos now)
{
    playback_seek(&animation->clock, now, animation->steps);
}

nanos
animation_deadline(const struct animation *animation)
{
    return playback_time_of(&animation->clock,
                            LESSER(animation->step + 1, animation->steps));
}
