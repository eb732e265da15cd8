/*
 * Keeps input that was meant for one screen or turn from acting on the next:
 * the second half of a double click, or keys that are still being mashed to
 * skip. With no such input it drops nothing.
 */
#ifndef UI_INPUT_GUARD_H
#define UI_INPUT_GUARD_H

#include "term/event.h"

/* How the screen or the turn began. Each value drops more than the last. */
enum handover {
    HANDOVER_NONE,      /* nothing is being dropped */
    HANDOVER_CHOSEN,    /* the player asked for it, and may be typing ahead */
    HANDOVER_UNASKED,   /* it came with time, or by skipping */
    HANDOVER_MID_THROW, /* it came unasked, with a throw's tap still due */
};

/* Which kind of throw a press could start on the screen that is showing. */
enum throw_keys { THROWS_NOTHING, THROWS_TIMED, THROWS_UNTIMED };

/* It starts as all zero. */
struct input_guard {
    enum handover handover;
    nanos handed_over;
    struct event last_press;
    nanos last_time;
    int run;         /* presses in quick succession: 0, 1, or 2 for more */
    bool is_down;    /* the button or Space is down, as far as is known */
    bool held_early; /* it went down before the turn, and started nothing */
};

void input_guard_hand_over(struct input_guard *guard, enum handover handover,
                           nanos now);
/* Takes every event. True if this one is left over, and must be dropped. */
bool input_guard_drops(struct input_guard *guard, const struct event *event,
                       enum throw_keys keys, nanos now);
/* Returns the words, marked with N_(), that replace the prompt while its keys
 * would be dropped. Otherwise it returns NULL. */
const char *input_guard_words(const struct input_guard *guard,
                              enum throw_keys keys, nanos now);
nanos input_guard_deadline(const struct input_guard *guard,
                           enum throw_keys keys, nanos now);
/* True, once, if the guard has ended with an early press still held down.
 * `seen` is as in struct link_status. */
bool input_guard_advance(struct input_guard *guard, enum throw_keys keys,
                         nanos seen, nanos now);

#endif
