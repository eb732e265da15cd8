/*
 * Space, where the terminal does not report its release. A second tap and a
 * held key's repeat send the same byte, so only their timing tells them apart.
 */
#ifndef PLAY_TAPS_H
#define PLAY_TAPS_H

#include <stdbool.h>

#include "base/nanos.h"

/* How the player last threw with Space. */
enum habit { HABIT_UNKNOWN, HABIT_TAPS, HABIT_HOLDS };

/* All zero before the first Space. */
struct taps {
    int count; /* of the Spaces since the one that began the charge */
    enum habit habit;
    nanos last, last_gap;
    nanos repeat_gap; /* the slowest recent auto-repeat */
    nanos held_until; /* before this, a Space is one that never came up */
    /* Since the last Space, for how long replies prove that none was on its
     * way. */
    nanos silence;
    nanos heard;
};

/* After a fresh press, the first repeat comes later than the rest do. */
void taps_hear(struct taps *taps, nanos now, bool may_be_a_press);
/* `heard` is as in struct link_status. */
void taps_pass_time(struct taps *taps, nanos now, nanos heard);
bool taps_space_is_held(const struct taps *taps, nanos now);
/* The key cannot be waiting for its first repeat any more. */
void taps_expect_fresh_press(struct taps *taps);
/* Space has stayed away long enough to count as let go. */
bool taps_have_stopped(const struct taps *taps);

#endif
