/* How one seat has done so far. */
#ifndef RULES_TALLY_H
#define RULES_TALLY_H

#include "rules/attempt.h"
#include "rules/layout.h"

/* Every arrow caught once, and one fumble forgiven. */
#define MOST_ATTEMPTS (2 * ARROWS + 1)

struct tally {
    int arrows, hits, score;
    int attempts;
    struct outcome outcomes[MOST_ATTEMPTS];
};

/* How an arrow ended; NULL while it is still to throw. */
const struct outcome *tally_arrow(const struct tally *tally, int arrow);
/* The hits in a row, up to the last arrow. */
int tally_run(const struct tally *tally);
/* A bit for each gate and ring that a hit has threaded. */
unsigned tally_threaded(const struct tally *tally);
/* A bit for each pot that a hit has gone into. */
unsigned tally_pots(const struct tally *tally);

#endif
