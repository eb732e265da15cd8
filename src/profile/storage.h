/* The player's games as screens use them: finding, saving and posting, with a
 * notice when that fails. */
#ifndef PROFILE_STORAGE_H
#define PROFILE_STORAGE_H

#include "profile/saving.h"

#define PLACES_COUNTED 100

struct daily_standing {
    int streak;
    int place; /* on that day's board; 0 if it is past those counted */
    int best;  /* of the player's dailies in the same league */
};

struct storage {
    struct home home;
    const char *shared_path;
    bool keeps_nothing; /* for a guest with no name */
    struct saving saving;
    /* It is posted once nothing moves, and it is saved. */
    bool daily_is_owed;
    struct saved_game owed_daily;
};

/* These two tell of a damaged file on the way, and are false if none is found.
 */
bool storage_find_unfinished(const struct storage *storage, int today,
                             struct saved_game *game, struct match *match,
                             struct notice *notice);
bool storage_find_daily(const struct storage *storage, int day,
                        struct saved_game *game, struct notice *notice);

void storage_save(struct storage *storage, struct saved_game *game,
                  bool finished, struct notice *notice);
/* Saves a banquet's record over whatever is stored of the same match: by the
 * last call with this `game`, or if the seat was resumed, by another process.
 */
void storage_save_banquet(struct storage *storage, struct saved_game *game,
                          const struct record *record, bool resumed,
                          struct notice *notice);
/* Each saves only what betters the stored one. `number` is 0 for a trial from a
 * file. */
void storage_keep_trial(struct storage *storage, int number,
                        const struct record *record, struct notice *notice);
void storage_keep_run(struct storage *storage, bool untimed, int run,
                      struct notice *notice);
bool storage_can_post_owed_daily(const struct storage *storage);
/* All zero if another attempt came before this one. */
struct daily_standing storage_post_daily(struct storage *storage,
                                         const struct saved_game *daily,
                                         int today, struct notice *notice);

#endif
