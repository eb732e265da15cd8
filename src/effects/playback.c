#include "effects/playback.h"

#include "base/macros.h"

static nanos
played_by(const struct playback *playback, nanos now)
{
    return playback->played +
           (now - playback->since) * playback->percent / FULL_SPEED;
}

struct playback
playback_start(nanos now)
{
    return (struct playback){now, 0, FULL_SPEED};
}

void
playback_set_speed(struct playback *playback, nanos now, int percent)
{
    *playback = (struct playback){now, played_by(playback, now), percent};
}

void
playback_seek(struct playback *playback, nanos now, int step)
{
    playback->since = now;
    playback->played = step_time(0, step);
}

int
playback_step(const struct playback *playback, nanos now)
{
    return (int)LESSER(steps_between(0, played_by(playback, now)), INT32_MAX);
}

nanos
playback_time_of(const struct playback *playback, int step)
{
    if (playback->percent == 0)
        return NEVER;

    nanos left = step_time(0, step) - playback->played;

    return playback->since +
           (left * FULL_SPEED + playback->percent - 1) / playback->percent;
}
