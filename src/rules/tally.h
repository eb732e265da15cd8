/* One player's results so far in a match. A hit is an arrow that goes in by the
 * way that the player called. */
#ifndef RULES_TALLY_H
#define RULES_TALLY_H

#include "rules/attempt.h"
#include "rules/layout.h"

/* An arrow is thrown again if it bounces back to the thrower (once per arrow),
 * or on the first time in the match that the power meter runs past full. */
#define MOST_ATTEMPTS (2 * ARROWS + 1)
/* On the Journey, a player moves on after this many misses at one station. */
#define STATION_MOST_ARROWS 8
/* So a stage of the Journey can take more attempts than any other game. */
#define STAGE_MOST_ATTEMPTS (MOST_ROUNDS * STATION_MOST_ARROWS + 1)

struct tally {
    int arrows, hits, score; /* `arrows` counts those used up */
    int attempts;            /* `arrows`, plus the repeated throws */
    /* Bit i stands for body (pot or obstacle) i of the struct field in
     * physics/field.h. `threaded` has the gates and rings that hits passed
     * through, and `pots` the pots that were hit. */
    unsigned threaded, pots;
    struct outcome outcomes[STAGE_MOST_ATTEMPTS];
};

/* Returns how an arrow (from 0) ended, or NULL if it is still to be thrown. */
const struct outcome *tally_arrow(const struct tally *tally, int arrow);
/* Counts the misses after which the present arrow has been thrown again. */
int tally_retries(const struct tally *tally);
/* Counts the hits in a row that end with the latest arrow. */
int tally_run(const struct tally *tally);

#endif
