/*
 * Judges which look the network link can afford, from the time that scenes take
 * to arrive. Once the first guess has been checked, two scenes in a row must
 * agree on a change, so that a hiccup changes nothing. A richer look also needs
 * speed to spare, so that a link near a limit does not swing between two looks.
 */
#ifndef TERM_BUDGET_H
#define TERM_BUDGET_H

#include <stdbool.h>

#include "base/nanos.h"

/* The looks, from the one that takes most bytes to the one that takes
 * least. */
enum afforded { AFFORDS_COLOUR, AFFORDS_INK, AFFORDS_LINES, AFFORDS_ASCII };

/* A zeroed budget is ready for use. */
struct budget {
    enum afforded look;
    enum afforded last_verdict; /* the look that the last scene called for */
    bool has_timed_a_frame;
    bool may_fall_at_once; /* the next scene alone may make the look cheaper */
};

/* Notes that a frame took `time` to arrive, not counting the round trip. The
 * first frame always counts, and a later one only if it is a whole scene. */
void budget_take_frame(struct budget *budget, int bytes, nanos time);

#endif
