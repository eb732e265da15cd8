/*
 * The one way in which screens save the player's games, and find them again.
 * A save that fails is reported in a notice, kept in memory and tried again.
 */
#ifndef PROFILE_STORAGE_H
#define PROFILE_STORAGE_H

#include "base/text.h"
#include "home/home.h"
#include "widgets/notice.h"

enum save_kind {
    SAVE_GAME,
    SAVE_TRIAL, /* written only if it has more awards than the stored try */
    SAVE_RUN,   /* a run of hits in classic; written only if it is longer */
};

struct save {
    enum save_kind kind;
    struct saved_game game; /* for a run, only `record.untimed` is set */
    int number;    /* the length of a run, or a shipped trial's number, or 0 */
    bool finished; /* the game is over */
    bool done;     /* it has been written */
};

struct storage {
    struct home home;
    const char *shared_path;
    bool keeps_nothing; /* the player is a guest with no name */

    /* Saves that have failed. One that succeeds later stays, since its screen
     * still holds the old file name. */
    struct save *failed;
    int failed_count;
    int last_serial;         /* the last `serial` given to a saved_game */
    struct sentence failure; /* the cause that was last reported, or empty */
    /* These wait for storage_settle(): the last file written, which is to be
     * synced, and the removal of a guest's oldest games. */
    char unsynced[FILE_NAME_SIZE];
    bool trim_is_owed;
};

/* Writes the save, and brings its game's file name up to date. */
void storage_save(struct storage *storage, struct save *save,
                  struct notice *notice);
void storage_save_game(struct storage *storage, struct saved_game *game,
                       bool finished, struct notice *notice);
/* Tries failed saves again, and waits for the disk. Call it when nothing moves,
 * or a flight would stutter. */
void storage_settle(struct storage *storage, int today, struct notice *notice);
/* Whether any save is still failing. */
bool storage_is_behind(const struct storage *storage);
/* The latest save of this game, if one ever failed; otherwise NULL. */
const struct save *storage_find_failed(const struct storage *storage,
                                       const struct saved_game *game);
void storage_free(struct storage *storage);

/* These two also find games that could not be saved, and report a damaged file
 * that they pass. */
bool storage_find_unfinished(const struct storage *storage, int today,
                             struct saved_game *game, struct match *match,
                             struct notice *notice);
bool storage_find_daily(const struct storage *storage, enum mode mode, int day,
                        struct saved_game *game, struct notice *notice);

#endif
