/* A shot is a trial that a player made. Its first seal is its goal, and its
 * window is the longest time in which letting go, at some angle, meets that
 * goal. */
#ifndef RULES_SHOT_H
#define RULES_SHOT_H

#include "rules/band.h"
#include "rules/trial.h"

/* A shot with a narrower window cannot be sent as a challenge. */
#define SHOT_LEAST_WINDOW_MS 60

/* Zero it to begin the search for a window. */
struct window_search {
    int tried; /* how many angles and moments */
    bool done;
    int steps;            /* the widest window so far, in steps of the meter */
    struct attempt throw; /* a throw in the middle of it */
};

/* Tries a few more angles, which takes some milliseconds. */
void window_search_more(struct window_search *search, const struct trial *shot);
int window_search_ms(const struct window_search *search);
/* Searches only until it finds SHOT_LEAST_WINDOW_MS, and returns the most that
 * it found. */
int shot_window_ms(const struct trial *shot);

#endif
