/* Keeps input that was meant for one screen or throw from acting on the next,
 * such as the second half of a double click, or a key that is being pressed
 * again and again to skip an animation. A change from one screen or throw to
 * the next is called a handover. */
#ifndef UI_INPUT_GUARD_H
#define UI_INPUT_GUARD_H

#include "term/event.h"

/* How the last handover came about. Later values drop more input. */
enum handover {
    HANDOVER_NONE,    /* nothing is being dropped */
    HANDOVER_CHOSEN,  /* the player asked for it, and may be typing ahead */
    HANDOVER_UNASKED, /* it came by itself, or the player skipped to it */
    /* A throw was cut short, and the tap that was meant to end it may yet
     * come. */
    HANDOVER_MID_THROW,
};

/* Which kind of throw a press could start on the screen that is showing. In an
 * untimed throw the power is set by hand, not by the rising meter. */
enum throw_keys { THROWS_NOTHING, THROWS_TIMED, THROWS_UNTIMED };

/* The guard starts as all zero. */
struct input_guard {
    enum handover handover;
    nanos handed_over; /* when the last handover was */
    struct event last_press;
    nanos last_time; /* when `last_press` came */
    int run;         /* presses in quick succession, counted up to 2 */
    bool is_down;    /* the button or Space is down, as far as is known */
    /* The press that `is_down` stands for came before the handover, or was
     * dropped. */
    bool held_early;
};

/* Notes a handover, and so begins to drop left-over presses. */
void input_guard_hand_over(struct input_guard *guard, enum handover handover,
                           nanos now);
/* Call this with every event. Returns true if the event must be dropped. */
bool input_guard_drops(struct input_guard *guard, const struct event *event,
                       enum throw_keys keys, nanos now);
/* Returns untranslated words, such as "One moment", to show in place of the
 * screen's bottom line while the keys named there would be dropped. At other
 * times it returns NULL. */
const char *input_guard_words(const struct input_guard *guard,
                              enum throw_keys keys, nanos now);
/* Returns when input_guard_advance() and a new frame are due, or NEVER. */
nanos input_guard_deadline(const struct input_guard *guard,
                           enum throw_keys keys, nanos now);
/* Returns true, once, if dropping has ended while a `held_early` press is still
 * down, so the player must press anew. `seen` is the time of the frame on the
 * player's screen. */
bool input_guard_advance(struct input_guard *guard, enum throw_keys keys,
                         nanos seen, nanos now);

#endif
