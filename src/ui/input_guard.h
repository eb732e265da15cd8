/*
 * Keeps input that was meant for one screen or turn from acting on the next:
 * the second half of a double click, or keys that are still being mashed to
 * skip. With no such input it drops nothing.
 */
#ifndef UI_INPUT_GUARD_H
#define UI_INPUT_GUARD_H

#include "term/event.h"

/* How the screen or the turn came. A later one guards against more. */
enum handover {
    HANDOVER_NONE,
    HANDOVER_CHOSEN,    /* the player asked for it, and may be typing ahead */
    HANDOVER_UNASKED,   /* it came with time, or by skipping */
    HANDOVER_MID_THROW, /* the same, while the tap that throws was still to come
                         */
};

/* What would spend an arrow, or start to, on the screen that is showing. */
enum throw_keys { THROWS_NOTHING, THROWS_TIMED, THROWS_UNTIMED };

/* All zero before the first press. */
struct input_guard {
    enum handover handover;
    nanos handed_over;
    struct event last_press;
    nanos last_time;
    int run;      /* of presses in quick succession: 0, 1, or 2 for more */
    bool is_down; /* the button or Space, as far as is known */
    bool
        held_early; /* that press came before the turn, so it started nothing */
};

void input_guard_hand_over(struct input_guard *guard, enum handover handover,
                           nanos now);
/* Takes every event. True if this one is left over, and must be dropped. */
bool input_guard_drops(struct input_guard *guard, const struct event *event,
                       enum throw_keys keys, nanos now);
/* What to show in place of the prompt while its keys would be dropped, marked
 * with N_(); otherwise NULL. */
const char *input_guard_words(const struct input_guard *guard,
                              enum throw_keys keys, nanos now);
nanos input_guard_deadline(const struct input_guard *guard,
                           enum throw_keys keys, nanos now);
/* True, once, if the guard has ended with an early press still held down. */
bool input_guard_advance(struct input_guard *guard, enum throw_keys keys,
                         nanos seen, nanos now);

#endif
