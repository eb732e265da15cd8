/* One's own seat file: writing it, and keeping its heart beating. */
#ifndef BANQUET_PRESENCE_H
#define BANQUET_PRESENCE_H

#include "banquet/roster.h"
#include "base/nanos.h"

/* With a clock much further ahead of the folder's, seats that are beating would
 * seem silent, and nobody would be waited for. */
#define MOST_SECONDS_AHEAD 5

/* How someone is known at a banquet. */
struct identity {
    struct player player;
    char guest[NAME_SIZE];
};

struct presence {
    struct live live;
    struct live_name name;
    struct seat_file seat_file;
    int64_t secret;
    int error;         /* of the last write */
    int64_t last_beat; /* a Unix time */
    /* How far our clock was ahead of the folder's at the last beat. */
    int64_t seconds_ahead;
};

void presence_write(struct presence *presence, int64_t now);
bool presence_clock_is_ahead(const struct presence *presence);
/* A new secret, and its pledge. */
void presence_pledge(struct presence *presence);
/* In a file that only this account can read, for a process that takes over. */
void presence_keep_secret(const struct presence *presence);
/* After taking over an earlier note. The secret is 0 if it is lost. */
void presence_recall_secret(struct presence *presence);
void presence_tell_secret(struct presence *presence, int64_t now);
/* Also writes again after a failure. */
void presence_beat(struct presence *presence, int64_t now);
/* The file stays only if a match may still need it. */
void presence_withdraw(struct presence *presence, int64_t now);

#endif
