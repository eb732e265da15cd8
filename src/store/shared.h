/*
 * The folder that all players post their dailies to. Anyone can put anything
 * there, so a name is only a hint: who played comes from the file's owner,
 * and the score from throwing the record again.
 */
#ifndef STORE_SHARED_H
#define STORE_SHARED_H

#include "store/history.h"

#define SHARED_KEPT_DAILIES 30

struct hint {
    int date; /* as 20261225 */
    int hits, score;
    int64_t uid;
    uint64_t guest_hash, random;
    struct league league;
};

struct shared {
    int folder; /* -1 where there is none, and the boards are one's own */
    struct hint *hints;
    int count;
};

struct board_query {
    const struct home *home;
    int day; /* or ANY_DAY, for each player's best up to today */
    int today;
    int most; /* rows of a league, after which comes only the player's own */
};

/* Reads the names only. A missing folder is no fault. */
bool shared_open(struct shared *shared, const char *path, struct fault *fault);
void shared_close(struct shared *shared);
void hint_name(const struct hint *hint, char name[FILE_NAME_SIZE]);

/* False for anything but a finished daily, owned by the uid that it names. */
bool shared_load(const struct shared *shared, const char *name,
                 struct record *record, struct row *row);
/* False if memory ran out. */
bool shared_board(struct shared *shared, const struct board_query *query,
                  struct board *board);
/* Brings the player's files in step with their last dailies and their best. */
bool shared_publish(struct shared *shared, const struct home *home,
                    const struct history *history, struct fault *fault);

#endif
