/*
 * From a press to a power. Each frame is stamped with the time of the step
 * that it shows, and a release comes with the stamp of the frame that the
 * player saw: that step is thrown, however late the news arrives.
 */
#ifndef GAME_CHARGE_H
#define GAME_CHARGE_H

#include "base/nanos.h"
#include "game/meter.h"

enum grip {
    GRIP_NONE,
    GRIP_BUTTON,
    GRIP_KEY,  /* Space, where the terminal reports its release */
    GRIP_TAPS, /* Space, where it does not */
};

enum charge_result {
    CHARGE_PENDING,
    CHARGE_THROWN, /* with charge_power() */
    CHARGE_FUMBLED,
    CHARGE_TOO_SHORT,
    CHARGE_CANCELLED,
};

struct charge {
    const struct meter *meter;
    enum grip grip;
    nanos began;
    int step;       /* how far it has run */
    int shown_step; /* what the meter displays */
    nanos full_since;

    /* For GRIP_TAPS. */
    int notes; /* how many Spaces followed the first */
    int noted_step;
    nanos last_space, last_gap;
    nanos repeat_gap; /* the slowest recent auto-repeat */
    nanos held_until; /* before this, a Space is one that never came up */
};

/* A second press means that a release was lost, and cancels. */
enum charge_result charge_press(struct charge *charge, enum grip grip,
                                nanos now);
enum charge_result charge_release(struct charge *charge, nanos seen);
enum charge_result charge_cancel(struct charge *charge);
/* A Space with no key-up to come: a tap, or one of a held key's repeats. */
enum charge_result charge_space(struct charge *charge, nanos now, nanos seen);
/* A Space at a time when no charge may begin. */
void charge_ignore_space(struct charge *charge, nanos now);
bool charge_space_is_held(const struct charge *charge, nanos now);
/* Any other key ends Space's repeat, which must not pass for letting go. */
void charge_other_key(struct charge *charge);

enum charge_result charge_advance(struct charge *charge, nanos now, nanos seen);
nanos charge_deadline(const struct charge *charge, nanos now);
/* The stamp for a frame drawn now; 0 when there is no charge. */
nanos charge_stamp(const struct charge *charge);
int charge_power(const struct charge *charge);

#endif
