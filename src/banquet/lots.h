/*
 * Drawing lots for the layout. A start lists only pledges, which are hashes of
 * secrets. Once it holds, each tells their secret, and the secrets make the
 * seed. Whoever the lots leave out is not in the match, so that nobody plays a
 * layout which their own secret had no part in.
 */
#ifndef BANQUET_LOTS_H
#define BANQUET_LOTS_H

#include "banquet/agreement.h"

int64_t lots_pledge(int64_t secret);
/* The start with secrets for pledges, less those who have told none. */
struct start lots_told(const struct start *start, const struct roster *roster,
                       int match);
/* Passes over spoilt ones, and counts them in `name->turn`. False if there are
 * none yet that hold. */
bool lots_find(const struct live *live, struct live_name *name,
               const struct start *start, struct start *lots);

#endif
