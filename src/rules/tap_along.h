/*
 * The tap-along test: notes reach a mark at uneven times, and the player taps
 * as each does. How late the taps come is the lag. Were the notes even, a lag
 * of one beat would look like none.
 */
#ifndef RULES_TAP_ALONG_H
#define RULES_TAP_ALONG_H

#include <stdbool.h>

#include "base/nanos.h"

#define TAP_ALONG_NOTES 13
#define TAP_ALONG_MOST_TAPS 32
#define TAP_ALONG_LENGTH SECONDS(10)

/* Times count from the test's start. A zeroed test has no taps yet. */
struct tap_along {
    int count;
    nanos taps[TAP_ALONG_MOST_TAPS];
};

nanos tap_along_note(int note); /* when the note reaches the mark */
void tap_along_add(struct tap_along *test, nanos time);
/* Finds how late the taps were, within a second either way. Returns false if
 * they were too uneven to tell. */
bool tap_along_lateness(const struct tap_along *test, nanos *late);

#endif
