/* What the admin has decided about players, in one file of the shared folder.
 * docs/records.md has its format, and verdicts.h says what follows from each
 * kind. */
#ifndef SITE_RULINGS_H
#define SITE_RULINGS_H

#include "base/hashmap.h"
#include "site/accounts.h"

#define RULINGS_FILE "rulings"
#define RULING_MOST_BYTES 200 /* of a ruling's `what` */
/* As a `guest_hash`: an account itself, and every guest that it may invent. */
#define WHOLE_ACCOUNT UINT64_MAX

/* A member, who has an account, or a guest of an account. */
struct site_player {
    int64_t uid;
    /* The account's name tells apart people who have had the same uid. */
    struct account_name account;
    uint64_t guest_hash;   /* name_hash(guest), which is 0 for a member */
    char guest[NAME_SIZE]; /* as it was first taken, before any renaming */
};

enum ruling_kind {
    RULING_BAN,
    RULING_BAN_KEY,  /* `what` is the hash of an ssh key */
    RULING_STRIKE,   /* `what` names a game, as strike_word() in verdicts.h does
                      */
    RULING_RENAME,   /* `what` is the new name */
    RULING_FORGET,   /* a guest's name is left out, and only its hash is kept */
    RULING_RETIRE,   /* a lapsed guest's name still stands on the boards */
    RULING_ANNOUNCE, /* `what` is the text, and `who` is nobody */
    RULING_KINDS
};

struct ruling {
    enum ruling_kind kind;
    int64_t made; /* a Unix time */
    struct site_player who;
    char what[RULING_MOST_BYTES + 1];
    /* For a struck challenge, its challenge_content_hash(); otherwise 0. */
    uint64_t content;
    int earlier; /* 1 + the index of the same player's ruling before, or 0 */
};

/* It is empty when zeroed. */
struct rulings {
    struct ruling *items; /* the oldest comes first */
    int count;
    struct hashmap latest; /* 1 + the index of each player's last ruling */
};

/* Adds the file's sound lines. Returns false if it has others. */
bool rulings_load(int folder, struct rulings *rulings, struct fault *fault);
bool rulings_save(int folder, const struct rulings *rulings,
                  struct fault *fault);
void rulings_free(struct rulings *rulings);

bool rulings_add(struct rulings *rulings, struct ruling ruling);
/* These two go through the rulings on a uid and a guest's hash, from the
 * latest, and return NULL after the last. */
const struct ruling *rulings_latest(const struct rulings *rulings, int64_t uid,
                                    uint64_t guest_hash);
const struct ruling *rulings_earlier(const struct rulings *rulings,
                                     const struct ruling *ruling);
/* A `guest` of "" gives the member who has the uid now. */
struct site_player site_player_of(int64_t uid, const char *guest);
struct hashmap_key site_player_key(const struct site_player *player);
bool site_player_equal(const struct site_player *a,
                       const struct site_player *b);

#endif
