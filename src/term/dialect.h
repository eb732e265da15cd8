/*
 * Learns from the events themselves how this terminal reports keys and clicks,
 * and makes them all say the same.
 */
#ifndef TERM_DIALECT_H
#define TERM_DIALECT_H

#include "term/event.h"

enum pointer { POINTER_UNKNOWN, POINTER_MOUSE, POINTER_FINGER };

/* All zero is a terminal that has shown nothing yet. */
struct dialect {
    bool releases_promised; /* by its answer about the kitty protocol */
    bool releases_seen, space_release_seen;
    int key_down; /* or 0 */
    nanos key_heard;

    enum pointer pointer;
    enum click last_click;
    struct event press; /* the last press, or its release */
    nanos pressed_at;
    nanos hovered_at; /* 0 if the pointer has not hovered since that press */
};

void dialect_take_flags(struct dialect *dialect, int kitty_flags);
/* False for an event that means nothing, and must be dropped. */
bool dialect_take_event(struct dialect *dialect, struct event *event,
                        nanos now);
/* Whether letting go of Space is reported. */
bool dialect_has_key_up(const struct dialect *dialect, nanos now);

#endif
