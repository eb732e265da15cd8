/* Learning how this terminal reports keys and clicks, and adjusting its events
 * so that the game sees the same ones from every terminal. */
#ifndef TERM_DIALECT_H
#define TERM_DIALECT_H

#include "term/event.h"

enum pointer { POINTER_UNKNOWN, POINTER_MOUSE, POINTER_FINGER };

/* A zeroed dialect means that nothing is known about the terminal yet. */
struct dialect {
    bool releases_promised; /* whether its kitty flags include key releases */
    bool releases_seen, space_release_seen;
    int key_down;    /* the key that is being held, or 0 */
    nanos key_heard; /* when it was last pressed or repeated */

    enum pointer pointer;
    enum click last_click;
    struct event press; /* the last press, or its release */
    nanos pressed_at;
    nanos hovered_at; /* 0 if the pointer has not hovered since that press */
};

void dialect_take_flags(struct dialect *dialect, int kitty_flags);
/* Adjusts an event. Returns false if it means nothing and must be dropped. */
bool dialect_take_event(struct dialect *dialect, struct event *event,
                        nanos now);
/* Whether letting go of Space is reported. */
bool dialect_has_key_up(const struct dialect *dialect, nanos now);

#endif
