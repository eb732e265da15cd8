/* The player's keys and clicks, in the same form for every terminal. */
#ifndef TERM_EVENT_H
#define TERM_EVENT_H

#include <stdbool.h>

#include "term/link_status.h"

/* A press and release within this time are a finger's tap, not a click. A phone
 * sends the two together, but ssh and jitter can part them. */
#define LONGEST_TAP MILLISECONDS(45)
/* A shorter press may be a slow tap. One this long is held on purpose. */
#define SHORTEST_HOLD MILLISECONDS(200)
/* A held key repeats within this time, and a repeat may look like a press. */
#define LONGEST_REPEAT_DELAY MILLISECONDS(750)

enum event_type {
    EVENT_KEY,
    EVENT_KEY_UP,
    EVENT_POINT, /* the pointer moved with the left button up */
    EVENT_DRAG,  /* the pointer moved with the left button down */
    EVENT_PRESS, /* of the left button, or a finger */
    EVENT_RELEASE,
    EVENT_CANCEL, /* the right button, or focus lost */
    /* `text` is a pasted character, or UTF8_INVALID for bad bytes. */
    EVENT_TEXT,
    /* A button or key is still down from before the player could throw. */
    EVENT_STILL_HELD,

    /* The events below are used only inside src/term. */
    EVENT_FOCUS_LOST,
    EVENT_CURSOR_REPORT,
    EVENT_KEYBOARD_REPORT, /* `key` has the kitty keyboard protocol's flags */
    EVENT_MODEL_REPORT,    /* `col` is the terminal's type, `row` its version */
    EVENT_NAME_REPORT,     /* decoder_text() gives the terminal's name */
    EVENT_COLOUR_REPORT,   /* decoder_text() gives the colours that are set */
};

/* The key code of Ctrl with a letter. */
#define CONTROL(letter) ((letter)&0x1f)

/* Any other key's code is its character, with letters in lower case. */
enum key {
    KEY_CODE_TAB = '\t',
    KEY_CODE_ENTER = '\r',
    KEY_CODE_ESCAPE = 0x1b,
    KEY_CODE_BACKSPACE = 0x7f,
    KEY_CODE_UP = 0x110000,
    KEY_CODE_DOWN,
    KEY_CODE_RIGHT,
    KEY_CODE_LEFT,
    KEY_CODE_THROW, /* the on-screen throw button of a touch screen */
};

/* The kind of a click, judged by the time between its press and its release. */
enum click {
    CLICK_HELD,      /* they came apart, as in any ordinary mouse click */
    CLICK_TAP,       /* both came at once, as from a finger */
    CLICK_FIRST_TAP, /* a tap when no finger was known to be in use */
    CLICK_BUNCHED, /* both came at once from a mouse, delayed by the network */
};

struct event {
    enum event_type type;
    int key;              /* an enum key, or a character */
    uint32_t text;        /* the character that the key types, or 0 */
    bool repeat;          /* whether it is known to be an auto-repeat */
    bool up_coming;       /* whether an EVENT_KEY_UP will follow */
    enum click click;     /* set only for EVENT_RELEASE */
    int col, row;         /* from 0; may lie outside the window */
    nanos seen;           /* the game time of the frame that the player saw */
    struct freeze freeze; /* whether network delay had frozen the picture */
};

/* Whether the event is a button or a key going down, and not a repeat. */
static inline bool
event_is_press(const struct event *event)
{
    return event->type == EVENT_PRESS ||
           (event->type == EVENT_KEY && !event->repeat);
}

#endif
