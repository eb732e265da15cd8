/* Our own seat file. Writing it tells the others what we have done, and
 * touching it as a heartbeat tells them that we are still here. */
#ifndef BANQUET_PRESENCE_H
#define BANQUET_PRESENCE_H

#include "banquet/roster.h"
#include "base/nanos.h"

/* If our clock leads the folder's by more, the others may seem to have gone. */
#define MOST_SECONDS_AHEAD 5

struct identity {
    struct player player;
    char guest[NAME_SIZE]; /* a guest's name; empty for an account itself */
};

struct presence {
    struct live_folder live;
    struct live_name name;
    struct seat_file seat_file;
    int error;             /* the errno of the last write, or 0 */
    int64_t last_beat;     /* a Unix time */
    int64_t seconds_ahead; /* how far our clock is ahead of the folder's */
};

/* Opens the live folder and names a seat file in the lobby, but writes none. */
bool presence_open(struct presence *own, const char *shared_path,
                   const struct identity *identity, struct fault *fault);
void presence_write(struct presence *own, int64_t now);
/* Touches the file if a heartbeat is due, or retries a write that failed. */
void presence_beat(struct presence *own, int64_t now);
bool presence_clock_is_ahead(const struct presence *own);
/* Removes the file, or marks it `left` if a match may still need it. */
void presence_withdraw(struct presence *own, int64_t now);

#endif
