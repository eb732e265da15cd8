/*
 * The folder that all players post their dailies to. Anyone can put anything
 * there, so a name is only a posting: who played comes from the file's owner,
 * and the score from throwing the record again.
 */
#ifndef BOARDS_SHARED_H
#define BOARDS_SHARED_H

#include "boards/board.h"

struct posting {
    int date; /* as 20261225 */
    int hits, score;
    int64_t uid;
    uint64_t guest_hash, random;
    struct league league;
};

struct shared {
    int folder;   /* -1 where there is none, and the boards are one's own */
    DIR *listing; /* NULL once all the names are read */
    const struct home *home;
    struct posting *postings;
    int count;
};

/* A missing folder is no fault. Then call shared_list_more() until the listing
 * is NULL. */
bool shared_open(struct shared *shared, const char *path,
                 const struct home *home, struct fault *fault);
/* Reads some more names. False if memory ran out, which ends the listing. */
bool shared_list_more(struct shared *shared);
void shared_close(struct shared *shared);
bool shared_add_posting(struct shared *shared, struct posting posting);

void posting_name(const struct posting *posting, char name[FILE_NAME_SIZE]);
bool posting_is_of(const struct posting *posting, const struct home *home);
/* Whether its file could be what it claims. That costs far less than reading
 * it. */
bool shared_look(const struct shared *shared, const struct posting *posting,
                 struct stat *status);
/* False for anything but a finished daily, owned by the uid that it names. */
bool shared_load(const struct shared *shared, const char *name,
                 struct record *record, struct row *row);
bool shared_load_posted(const struct shared *shared,
                        const struct posting *posting, struct row *row);

#endif
