/* The player's side of a timed throw: which events charge, let go and cancel.
 */
#ifndef PLAY_INPUT_H
#define PLAY_INPUT_H

#include "play/aim.h"
#include "play/taps.h"
#include "rules/charge.h"
#include "term/link_status.h"

/* What began the charge, and so what must end it. */
enum trigger {
    TRIGGER_NONE,
    TRIGGER_BUTTON,
    TRIGGER_KEY,   /* Space, where the terminal reports its release */
    TRIGGER_TAPS,  /* Space, where it does not */
    TRIGGER_TOUCH, /* the Throw button; any tap lets go */
};

/* All zero, with the charge's meter set, is a fresh one. */
struct throw_input {
    struct aim aim;
    struct charge charge;
    struct taps taps;
    enum trigger trigger;
    bool press_is_held; /* the press that began the last charge is still down */
    int angle_tenths;   /* as it is aimed now */
    bool releases_before_repeats; /* as Konsole does */
    /* How things stood when the player let go, or until then, how they stand.
     */
    struct {
        int angle_tenths;
        struct freeze freeze;
        nanos time;
    } release;
    bool press_was_blind; /* it had to be timed, and the picture was frozen */
    bool tap_is_owed; /* the last charge ended before the tap that was to end it
                       */
};

void input_aim(struct throw_input *input, const struct event *event,
               const struct viewport *viewport);
/* With `may_begin` false it only keeps track of a held Space. */
enum charge_result input_handle(struct throw_input *input,
                                const struct event *event, nanos now,
                                bool may_begin);
enum charge_result input_advance(struct throw_input *input, nanos now,
                                 const struct link_status *link);
/*
 * The charge still runs, since a repeat may yet follow, but the player has most
 * likely thrown, and should see the arrow go.
 */
bool input_seems_thrown(const struct throw_input *input);
/* A key or a click, as opposed to a key that has stayed down. */
bool input_is_fresh_press(const struct throw_input *input,
                          const struct event *event, nanos now);

#endif
