/* Everyone who has played a challenge, from the best to the worst. */
#ifndef SCREENS_CHALLENGES_RANKING_H
#define SCREENS_CHALLENGES_RANKING_H

#include "profile/exchange.h"

struct ranked {
    struct sentence label;
    struct result result;
    enum { RANKED_SENDER, RANKED_OTHER, RANKED_READER, RANKED_PRACTICE } role;
    struct answer answer; /* of a RANKED_OTHER */
};

struct ranking {
    int count;
    struct ranked rows[MOST_ANSWERS + 3];
    enum try_state own_try; /* the reader's first */
    struct result own_result;
};

/* Ranks the exchange's challenge, with any practice try that has just ended. */
void ranking_make(struct ranking *ranking, struct wall *wall,
                  const struct exchange *exchange);
/* Returns a record that seats the sender, the reader and the best of the
 * others, each with all their attempts. */
struct record ranking_seat_all(const struct ranking *ranking, struct wall *wall,
                               const struct challenge *challenge);

#endif
