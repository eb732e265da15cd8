/* The shared folder, to which every player copies (posts) their first try at
 * each daily (the match of the day), once it is finished, and their own part in
 * each banquet. Anyone can put anything there, so file names are not trusted:
 * the player's account is the file's owner, and the score comes from replaying
 * the throws. */
#ifndef BOARDS_SHARED_H
#define BOARDS_SHARED_H

#include "boards/results.h"
#include "site/verdicts.h"

/* A posting is a file in the shared folder. This is what its name claims about
 * the game in it. */
struct posting {
    int date; /* as 20261225 */
    int hits, score;
    int64_t uid;
    /* The name_hash() of a guest (a visitor over ssh, on an account that guests
     * share), or 0 for the account itself. */
    uint64_t guest_hash;
    uint64_t random; /* keeps anyone else from taking the name first */
    struct league league;
};

struct shared {
    int folder;              /* a descriptor; -1 if there is no shared folder */
    DIR *listing;            /* NULL once all the names are read */
    const struct home *home; /* that of the player who runs this process */
    /* Those whose names show that the admin has barred them are left out. */
    struct posting *postings, *banquets; /* `postings` are the dailies */
    int count, banquet_count;
    struct results results;
};

/* Opens the folder; a missing one is no fault. Call shared_list_all() next, or
 * shared_list_more() until `listing` is NULL. */
bool shared_open(struct shared *shared, const char *path,
                 const struct home *home, struct fault *fault);
/* Adds a batch of the folder's names to `postings`. If memory runs out, it ends
 * the listing and returns false. */
bool shared_list_more(struct shared *shared);
/* Lists all that is left. Returns false if memory ran out. */
bool shared_list_all(struct shared *shared);
void shared_close(struct shared *shared);

/* Returns the name of the posting's file. */
struct sentence posting_name(const struct posting *posting);
/* Returns false if no posting has such a name. */
bool posting_read_name(const char *name, struct posting *posting);
/* Whether the posting has the uid and the guest of `home`, a player's own
 * folder. */
bool posting_is_of(const struct posting *posting, const struct home *home);
/* Whether the posting's file is regular, under 4096 bytes and owned by
 * `posting->uid`. `status` gets its stat(). */
bool shared_stat_posting(const struct shared *shared,
                         const struct posting *posting, struct stat *status);
/* Loads a file, and sets `row` to its row for a score board. The file is
 * false unless it holds a finished daily or banquet that is not practice and
 * has the uid of the file's owner, and only that owner may write to it. */
enum verdict shared_judge(const struct shared *shared,
                          const struct posting *posting, struct record *record,
                          struct row *row);
/* Whether shared_judge() finds it sound. */
bool shared_load_posted(const struct shared *shared,
                        const struct posting *posting, struct row *row);
/* Loads a row's game. Returns false if its file is gone, or now gives another
 * result. */
bool shared_load_row(const struct shared *shared, const struct row *row,
                     struct record *record);
/* Posts a game as the home's player's, in the shared folder of this descriptor.
 * Returns 0 or an errno. */
int shared_post(int folder, const struct home *home, struct record record,
                struct posting *posting);

#endif
