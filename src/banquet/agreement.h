/*
 * What a table must agree on: who is in a match, and how many of
 * their attempts count. Each is a file that only the first to claim it can
 * make.
 */
#ifndef BANQUET_AGREEMENT_H
#define BANQUET_AGREEMENT_H

#include "banquet/roster.h"
#include "rules/match.h"

/* How long news of a file may take to reach everyone. */
#define PATIENCE_SECONDS 10
#define PACTS_READ_AT_A_TIME 64

struct start {
    const struct rules *rules;
    int people, bots;
    struct player player[MOST_SEATS];
    int64_t random[MOST_SEATS]; /* pledges; in the lots, secrets */
};

struct ending {
    int attempts[MOST_SEATS];
    int64_t made; /* a Unix time; only of one that was read */
};

bool start_lists(const struct start *start, struct player player);
void start_claim(const struct live *live, const struct live_name *name,
                 const struct start *start);
/* Returns 0, ENOENT, or EINVAL for one that is malformed or was made by someone
 * whom it does not list. */
int start_read(const struct live *live, const struct live_name *name,
               struct start *start, struct live_file *file);
/* Whether each that it lists is known to have been ready, with that pledge. */
bool start_is_borne_out(const struct start *start, const struct roster *roster,
                        int match);
/* Of the lots. */
int64_t start_seed(const struct start *start);

void ending_claim(const struct live *live, const struct live_name *name,
                  const struct start *start, const struct ending *ending);
/* Returns as start_read() does. */
int ending_read(const struct live *live, const struct live_name *name,
                const struct start *start, struct ending *ending);

#endif
