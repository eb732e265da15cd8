/*
 * Follows Space on a terminal that does not report its release. A second tap
 * and a held key's repeat send the same byte, so only timing tells them apart.
 */
#ifndef PLAY_TAPS_H
#define PLAY_TAPS_H

#include <stdbool.h>

#include "base/nanos.h"

/* How the player last threw with Space: by two taps, or by holding it. */
enum habit { HABIT_UNKNOWN, HABIT_TAPS, HABIT_HOLDS };

/* The timing of recent Spaces. It starts as all zero. */
struct taps {
    int count; /* Spaces since the one that started the power meter */
    enum habit habit;
    nanos last, last_gap; /* the last Space's time, and the gap before it */
    nanos repeat_gap;     /* the slowest recent auto-repeat */
    nanos held_until;     /* a Space before this time is a repeat */
    /* Time since the last Space, counted only while the terminal answers. */
    nanos silence;
    nanos heard; /* the `heard` that taps_pass_time() was last given */
};

/* Notes a Space. `may_be_a_press` says that it may be a new press and not a
 * repeat. A held key waits longer before its first repeat, so `held_until` is
 * then set later. */
void taps_hear(struct taps *taps, nanos now, bool may_be_a_press);
/* Updates `silence`. The clock `heard` runs only while the terminal answers. */
void taps_pass_time(struct taps *taps, nanos now, nanos heard);
/* Whether a Space at `now` would count as a repeat: see `held_until`. */
bool taps_space_is_held(const struct taps *taps, nanos now);
/* Stops allowing for the long delay before a held key's first repeat. */
void taps_expect_fresh_press(struct taps *taps);
/* Whether Space has been silent for long enough to count as let go: 150 ms, or
 * twice `repeat_gap` if that is longer. It is false while `count` is 0. */
bool taps_have_stopped(const struct taps *taps);

#endif
