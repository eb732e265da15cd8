/* A roll is a list of players, each of whom is in it once. */
#ifndef ADMIN_ROLL_H
#define ADMIN_ROLL_H

#include "admin/errand.h"
#include "guests/guest_keys.h"

#define NEVER_SEEN 0

struct roll_entry {
    struct site_player who;
    int seen; /* the last day on which they came or posted, or NEVER_SEEN */
    bool has_folder, has_posted; /* only a guest has a folder that is known */
    /* A guest's keys as key_label() gives them, with spaces between. */
    char keys[GUEST_MOST_KEYS * sizeof(struct fingerprint)];
};

/* It is empty when zeroed. */
struct roll {
    struct roll_entry *entries;
    int count;
    struct hashmap index; /* 1 + each player's index in `entries` */
};

/* Adds a player, or adds to what is known of them. False if memory ran out. */
bool roll_add(struct roll *roll, const struct roll_entry *entry);
/* Runs an errand that answers with roll entries, and adds those. */
bool roll_add_from_errand(const struct desk *desk, struct roll *roll,
                          struct errand errand, struct fault *fault);
const struct roll_entry *roll_find(const struct roll *roll,
                                   const struct site_player *who);
void roll_free(struct roll *roll);

/* Checks a player in an errand's answer, before anything is done with them. */
bool roll_check_player(struct site_player *who);

#endif
