/* A list of players, each of whom is in it once. */
#ifndef ADMIN_PLAYER_LIST_H
#define ADMIN_PLAYER_LIST_H

#include "admin/errand.h"
#include "guests/guest_keys.h"

#define NEVER_SEEN 0

struct listed_player {
    struct site_player who;
    int seen; /* the last day on which they came or posted, or NEVER_SEEN */
    bool has_folder, has_posted; /* only a guest has a folder that is known */
    /* A guest's keys as key_label() gives them, with spaces between. */
    char keys[GUEST_MOST_KEYS * sizeof(struct fingerprint)];
};

/* It is empty when zeroed. */
struct player_list {
    struct listed_player *entries;
    int count;
    struct hashmap index; /* 1 + each player's index in `entries` */
};

/* Adds a player, or adds to what is known of them. False if memory ran out. */
bool player_list_add(struct player_list *players,
                     const struct listed_player *entry);
/* Runs an errand that answers with listed players, and adds those. */
bool player_list_add_from_errand(const struct desk *desk,
                                 struct player_list *players,
                                 struct errand errand, struct fault *fault);
const struct listed_player *player_list_find(const struct player_list *players,
                                             const struct site_player *who);
void player_list_free(struct player_list *players);

/* Checks a player in an errand's answer, before anything is done with them. */
bool player_check_answer(struct site_player *who);

#endif
