/* Adds each finished game in a home to its ledger (home/ledger.h), once. The
 * totals and the note that a game is in them are one write, so a kill or a full
 * disk leaves the game to be counted later. Remove only counted games. */
#ifndef HOME_COUNTING_H
#define HOME_COUNTING_H

#include "home/home.h"
#include "home/totals.h"

/* Timing a game's throws takes some hundreds of flights. */
#define COUNTING_BATCH 16

enum counting {
    COUNTING_DONE,
    COUNTING_MORE,  /* games are left for another call */
    COUNTING_BUSY,  /* another process is counting; try again later */
    COUNTING_FAILED /* the ledger cannot be read or written */
};

/* Counts up to COUNTING_BATCH games, oldest first, and waits for the disk. It
 * always gives the best `totals` that it has. The fault is a whole message for
 * the player, or is empty. It is also set when a damaged file is set aside. */
enum counting counting_step(const struct home *home, struct totals *totals,
                            struct fault *fault);

/* A finished run of a stage may be dropped or replaced before it is counted. So
 * this keeps a copy of it, which counting_step() removes. It does not wait for
 * the disk. */
bool counting_hold_run(const struct home *home, const struct record *run,
                       struct fault *fault);
/* Removes that copy, for a run whose last arrow was given back. */
void counting_drop_run(const struct home *home, const struct record *run);

#endif
