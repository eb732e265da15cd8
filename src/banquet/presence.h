/* This process's own seat file (see seat_file.h). Writing it tells the other
 * players what we have done. Updating its time, which is called a heartbeat,
 * tells them that we are still here. */
#ifndef BANQUET_PRESENCE_H
#define BANQUET_PRESENCE_H

#include "banquet/roster.h"
#include "base/nanos.h"

/* If our clock is further than this ahead of the one that dates the files, the
 * others' heartbeats may look so old that we think they have gone. */
#define MOST_SECONDS_AHEAD 5

/* Who is playing. A guest is a visitor over ssh who shares a Unix account. */
struct identity {
    struct player player;
    char guest[NAME_SIZE]; /* a guest's name; empty for an account itself */
    struct outfit outfit;
};

struct presence {
    struct live_folder live;
    struct live_name name;
    struct seat_file seat_file;
    int error;             /* the errno of the last write, or 0 */
    int64_t last_beat;     /* the Unix time of the last write or heartbeat */
    int64_t seconds_ahead; /* our clock minus the one that dates the files */
};

/* Opens the folder of seat files, and sets `name` for someone who is in the
 * lobby (the list of tables). It writes no file, and returns false if the
 * folder cannot be opened. `shared_path` is as for live_folder_open(). */
bool presence_open(struct presence *own, const char *shared_path,
                   const struct identity *identity, struct fault *fault);
/* Writes `seat_file`, and sets `error`. Every `now` here is a Unix time. */
void presence_write(struct presence *own, int64_t now);
/* If a heartbeat is due, makes it, or tries a failed write again. */
void presence_beat(struct presence *own, int64_t now);
/* Whether `seconds_ahead` is more than MOST_SECONDS_AHEAD. */
bool presence_clock_is_ahead(const struct presence *own);
/* Removes our seat file. If the file says `ready`, it is kept and marked `left`
 * instead, since the others need it to confirm and score the match. */
void presence_withdraw(struct presence *own, int64_t now);

#endif
