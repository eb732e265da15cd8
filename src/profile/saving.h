/* Saving the player's games. A save that fails is told, kept, and tried again.
 */
#ifndef PROFILE_SAVING_H
#define PROFILE_SAVING_H

#include "base/text.h"
#include "home/home.h"
#include "widgets/notice.h"

enum save_kind { SAVE_GAME, SAVE_TRIAL, SAVE_RUN };

struct save {
    enum save_kind kind;
    struct saved_game game; /* of a run, only whether it was untimed */
    int number;             /* a shipped trial's, or the length of a run */
    bool finished;
    bool done; /* by a later try; a game's is kept until its screen has learnt
                  its file */
};

/* All zero has nothing owed. */
struct saving {
    struct save *failed;
    int failed_count;
    int serials;
    struct sentence told; /* why saves are failing, or empty */
    /* These wait until nothing moves, so that no flight stutters. */
    char unsynced[FILE_NAME_SIZE];
    bool trim_is_owed;
};

/* Brings the save's game up to date with its file. */
void saving_save(struct saving *saving, const struct home *home,
                 struct save *save, struct notice *notice);
/* Tries again what failed, and waits for the disk. */
void saving_settle(struct saving *saving, const struct home *home, int today,
                   struct notice *notice);
/* The latest that is known of a game whose save once failed; NULL for any
 * other. */
const struct save *saving_find(const struct saving *saving, int serial);
bool saving_is_behind(const struct saving *saving);
void saving_free(struct saving *saving);

#endif
