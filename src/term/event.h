/* What the player did, with the terminal's dialects taken out. */
#ifndef TERM_EVENT_H
#define TERM_EVENT_H

#include <stdbool.h>

#include "term/link_status.h"

/*
 * A phone sends a tap's press and release together, but OpenSSH may send them
 * a beat of 20 ms apart, and jitter adds to that. No mouse click is this brief.
 */
#define LONGEST_TAP MILLISECONDS(45)
/* A button that is down for less is clicked, and not held. */
#define SHORTEST_HOLD MILLISECONDS(200)
/* A key that is held down repeats by then, and may not say that it is a repeat.
 */
#define LONGEST_REPEAT_DELAY MILLISECONDS(750)

enum event_type {
    EVENT_KEY,
    EVENT_KEY_UP,
    EVENT_POINT, /* the pointer moved with the left button up */
    EVENT_DRAG,
    EVENT_PRESS,
    EVENT_RELEASE,
    EVENT_CANCEL, /* the right button, or focus lost */
    EVENT_TEXT,   /* only for typing: a pasted character, or UTF8_INVALID for
                     bytes that are none */
    EVENT_STILL_HELD, /* a press that came before its turn has not been let go
                       */

    /* These stay inside `term`. */
    EVENT_FOCUS_LOST,
    EVENT_CURSOR_REPORT,
    EVENT_KEYBOARD_REPORT, /* `key` has the kitty protocol's flags */
    EVENT_MODEL_REPORT,    /* `col` and `row` have its model and version */
    EVENT_NAME_REPORT,     /* the decoder has the name */
};

#define CONTROL(letter) ((letter)&0x1f)

/* Other keys are their characters, letters in lower case. */
enum key {
    KEY_CODE_TAB = '\t',
    KEY_CODE_ENTER = '\r',
    KEY_CODE_ESCAPE = 0x1b,
    KEY_CODE_BACKSPACE = 0x7f,
    KEY_CODE_UP = 0x110000,
    KEY_CODE_DOWN,
    KEY_CODE_RIGHT,
    KEY_CODE_LEFT,
    KEY_CODE_THROW, /* on no keyboard: the button for a finger */
};

/* What the time between a press and its release says about them. */
enum click {
    CLICK_HELD,
    CLICK_TAP,       /* they came together, as a finger's do */
    CLICK_FIRST_TAP, /* the same, where no finger had been seen */
    CLICK_BUNCHED,   /* they came together from a mouse, as after a stall */
};

struct event {
    enum event_type type;
    int key;
    uint32_t text;    /* the character that the key types, or 0 */
    bool repeat;      /* known to be an auto-repeat */
    bool up_coming;   /* an EVENT_KEY_UP will follow */
    enum click click; /* for EVENT_RELEASE */
    int col, row;     /* from 0; may lie outside the window */
    nanos seen; /* the stamp of the frame that the player had before them */
    struct freeze freeze; /* of the picture, as they did it */
};

/* A key going down or a click, and no repeat. */
static inline bool
event_is_press(const struct event *event)
{
    return event->type == EVENT_PRESS ||
           (event->type == EVENT_KEY && !event->repeat);
}

#endif
