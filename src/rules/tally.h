/* How one seat has done so far. */
#ifndef RULES_TALLY_H
#define RULES_TALLY_H

#include "rules/attempt.h"
#include "rules/layout.h"

/* At worst, every arrow is caught once and one fumble is forgiven. */
#define MOST_ATTEMPTS (2 * ARROWS + 1)

struct tally {
    int arrows, hits, score;
    int attempts; /* `arrows`, plus those that were thrown again */
    struct outcome outcomes[MOST_ATTEMPTS];
};

/* Returns how an arrow ended, or NULL if it is still to be thrown. */
const struct outcome *tally_arrow(const struct tally *tally, int arrow);
/* Counts the hits in a row that end with the latest arrow. */
int tally_run(const struct tally *tally);
/* Returns a mask of the gates and rings that hits have passed through. */
unsigned tally_threaded(const struct tally *tally);
/* Returns a mask of the pots that hits have gone into. */
unsigned tally_pots(const struct tally *tally);

#endif
