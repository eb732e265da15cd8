/*
 * The folder that all players post their dailies to. Anyone can put anything
 * there, so a file's name (a posting) is only a claim: the player comes from
 * the file's owner, and the score from replaying the record.
 */
#ifndef BOARDS_SHARED_H
#define BOARDS_SHARED_H

#include "boards/board.h"

struct posting {
    int date; /* as 20261225 */
    int hits, score;
    int64_t uid;
    uint64_t guest_hash, random; /* `random` makes the name unguessable */
    struct league league;
};

struct shared {
    int folder;   /* -1 if there is no shared folder */
    DIR *listing; /* NULL once all the names are read */
    const struct home *home;
    struct posting *postings;
    int count;
};

/* Opens the folder; a missing one is no fault. Call shared_list_more() next,
 * until `listing` is NULL. */
bool shared_open(struct shared *shared, const char *path,
                 const struct home *home, struct fault *fault);
/* Reads more names. If memory runs out, it ends the listing and fails. */
bool shared_list_more(struct shared *shared);
void shared_close(struct shared *shared);
bool shared_add_posting(struct shared *shared, struct posting posting);

void posting_name(const struct posting *posting, char name[FILE_NAME_SIZE]);
bool posting_is_of(const struct posting *posting, const struct home *home);
/* Checks the type, owner and size of a posting's file, without reading it. */
bool shared_stat_posting(const struct shared *shared,
                         const struct posting *posting, struct stat *status);
/* Fails unless the file is a finished daily, owned by the uid it names. */
bool shared_load(const struct shared *shared, const char *name,
                 struct record *record, struct row *row);
bool shared_load_posted(const struct shared *shared,
                        const struct posting *posting, struct row *row);

#endif
