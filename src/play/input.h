/* Decides which events start, release and cancel a charge: the rise of the
 * power meter in a timed throw. */
#ifndef PLAY_INPUT_H
#define PLAY_INPUT_H

#include "play/aim.h"
#include "play/taps.h"
#include "rules/charge.h"
#include "term/link_status.h"

/* What began the charge, which decides how it is released. Enter or the Throw
 * button releases any charge. */
enum trigger {
    TRIGGER_NONE,
    TRIGGER_BUTTON, /* the mouse button; letting go of it throws */
    TRIGGER_KEY,    /* Space, where the terminal reports its release */
    TRIGGER_TAPS,   /* Space, where the terminal reports no release */
    /* The on-screen Throw button. The next tap anywhere, or Space, throws. So
     * does letting go of the button, if it was held. */
    TRIGGER_TOUCH,
};

/* The input starts as all zero, except for `charge.meter`. */
struct throw_input {
    struct aim aim;
    struct charge charge;
    struct taps taps;
    enum trigger trigger;
    bool press_is_held; /* the press that began the last charge is still down */
    int angle_tenths;   /* the present aim */
    bool releases_before_repeats; /* a key-up precedes each repeat (Konsole) */
    /* The aim, any freeze of the picture (term/link_status.h), and the time,
     * when the player let go. Until then they are kept up to date. */
    struct {
        int angle_tenths;
        struct freeze freeze;
        nanos time;
    } release;
    /* The charge began while a stalled connection had frozen the picture, in a
     * scene where things move. */
    bool pressed_while_frozen;
    /* At the last input_advance(), the charge was waiting for a tap to end it.
     * If that call cut it short, the tap may still come, and must be ignored.
     */
    bool expects_stray_tap;
};

/* Updates `angle_tenths` from the pointer or an arrow key. */
void input_aim(struct throw_input *input, const struct event *event,
               const struct viewport *viewport);
/* Handles an event, and returns how it ended the charge, or CHARGE_PENDING if
 * it did not. Unless `may_begin`, it starts no new charge. */
enum charge_result input_handle(struct throw_input *input,
                                const struct event *event, nanos now,
                                bool may_begin);
/* Moves the charge on to `now`. Returns how it ended, as by a stall or by Space
 * falling silent, or CHARGE_PENDING if it did not. */
enum charge_result input_advance(struct throw_input *input, nanos now,
                                 const struct link_status *link);
/*
 * Whether the player has most likely thrown, and should see the arrow go. The
 * charge still runs, since a key repeat may yet follow.
 */
bool input_seems_thrown(const struct throw_input *input);
/* Whether this is a new key press or click, and not a held key's repeat. */
bool input_is_fresh_press(const struct throw_input *input,
                          const struct event *event, nanos now);

#endif
