/* Learning how this terminal reports keys and clicks, and adjusting its events
 * so that the game sees the same ones from every terminal. */
#ifndef TERM_DIALECT_H
#define TERM_DIALECT_H

#include "term/event.h"

enum pointer { POINTER_UNKNOWN, POINTER_MOUSE, POINTER_FINGER };

/* A zeroed dialect means that nothing is known about the terminal yet. */
struct dialect {
    bool releases_promised; /* the terminal says that it reports key releases */
    /* Whether a release of any key, and one of Space, has really come. */
    bool releases_seen, space_release_seen;
    int key_down;    /* the key that is being held, or 0 */
    nanos key_heard; /* when it was last pressed or repeated */

    enum pointer pointer;
    enum click last_click;
    /* The last mouse press, or its release once that came. */
    struct event press;
    nanos pressed_at;
    /* When the pointer last moved with no button down, or 0. */
    nanos hovered_at;
};

/* Notes which flags of the kitty keyboard protocol the terminal has set. */
void dialect_take_flags(struct dialect *dialect, int kitty_flags);
/* Learns from an event, and corrects its `repeat`, `up_coming` and `click`. A
 * loss of focus becomes EVENT_CANCEL. Returns false if the event must be
 * dropped, as a hover is while the pointer is a finger. */
bool dialect_take_event(struct dialect *dialect, struct event *event,
                        nanos now);
/* Whether letting go of Space is reported. */
bool dialect_has_key_up(const struct dialect *dialect, nanos now);

#endif
