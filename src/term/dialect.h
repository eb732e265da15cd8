/*
 * Learns from the events themselves how this terminal reports keys and clicks,
 * and makes them all say the same.
 */
#ifndef TERM_DIALECT_H
#define TERM_DIALECT_H

#include "term/event.h"

/* All zero is a terminal that has shown nothing yet. */
struct dialect {
    bool releases_promised; /* by its answer about the kitty protocol */
    bool releases_seen, space_release_seen;
    int key_down; /* or 0 */
    nanos key_heard;

    bool touch; /* its last click was a finger's */
    struct event press;
    nanos pressed_at;
};

void dialect_take_flags(struct dialect *dialect, int kitty_flags);
void dialect_take_event(struct dialect *dialect, struct event *event,
                        nanos now);
/* Whether letting go of Space is reported. */
bool dialect_has_key_up(const struct dialect *dialect, nanos now);

#endif
