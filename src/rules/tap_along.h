/* The tap-along test measures network lag. As in a rhythm game, notes slide
 * across the screen to a mark, and the player taps as each arrives. How late
 * the taps come is the lag. The notes are unevenly spaced, since with even
 * spacing a lag of one whole gap would look like no lag. */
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

nanos tap_along_note(int note); /* when the note (from 0) reaches the mark */
/* Notes a tap. Taps after the first TAP_ALONG_MOST_TAPS are ignored. */
void tap_along_add(struct tap_along *test, nanos time);
/* Sets `late` to the taps' average lateness, which is negative if they were
 * early. Returns false if no lag of up to about a second matches at least nine
 * notes with taps and leaves at most four taps over. */
bool tap_along_lateness(const struct tap_along *test, nanos *late);

#endif
