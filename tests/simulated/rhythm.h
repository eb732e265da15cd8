/*
 * A player who lets go by the meter's rhythm, as people do, whether or not the
 * picture is moving at that moment. The tests and the benchmark share it.
 */
#ifndef TESTS_RHYTHM_H
#define TESTS_RHYTHM_H

#include "support/thrower.h"

/* By mouse, key-up, two taps and touch. */
#define RHYTHM_WAYS 4

struct rhythm_link {
    nanos round_trip, jitter;
    int baud;
    int fps;       /* 0 for no cap */
    bool is_large; /* 80 x 24, in a match where things swing; else 40 x 12 */
    bool spikes;   /* of 150 to 600 ms, about every 3 s, either way or both */
};

/* All zero before the first match. */
struct rhythm_count {
    int presses;    /* each was made while the prompt offered a throw */
    int ignored;    /* no meter came */
    int thrown;     /* some of the flight was shown */
    int far_off;    /* of those, fumbled or over 4 steps from the power meant */
    int given_back; /* with the link named on screen */
    int unexplained; /* neither thrown nor that */
};

const char *rhythm_way_name(int way);
/* Plays a whole match in a fresh home, and adds to the count. */
void rhythm_play_match(struct rhythm_link link, int way, uint64_t seed,
                       struct rhythm_count *count);

#endif
