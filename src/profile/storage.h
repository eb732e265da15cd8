/*
 * The one way in which screens save the player's games, and find them again. A
 * save that fails is reported in a notice (a short message on screen), kept in
 * memory and tried again.
 */
#ifndef PROFILE_STORAGE_H
#define PROFILE_STORAGE_H

#include "base/text.h"
#include "home/counting.h"
#include "home/stages.h"
#include "widgets/notice.h"

enum save_kind {
    SAVE_GAME,  /* a match, a daily, a banquet, a run of a stage or an answer */
    SAVE_TRIAL, /* a try at a puzzle; written only if it is the best so far */
    SAVE_RUN,   /* hits in a row in classic mode; likewise only if the best */
};

struct save {
    enum save_kind kind;
    struct saved_game game; /* for a run, only `record.untimed` is set */
    /* For SAVE_RUN, the hits. For SAVE_TRIAL, the built-in trial's number, or 0
     * for a trial from the player's own file. */
    int number;
    bool finished; /* the game is over */
    bool done;     /* this save has been written */
};

struct storage {
    struct home home;
    const char *shared_path; /* the folder that all players share */
    bool keeps_nothing; /* nothing is saved, for an ssh visitor with no name */
    /* The stages that such a visitor has finished, so that they can go on. */
    struct journey_progress unkept_journey;

    /* The latest save of each game that ever failed to save. An entry stays
     * here after it has been written, since only this copy has the name of the
     * new file. */
    struct save *failed;
    int failed_count;
    int last_serial;         /* the last `serial` given to a saved_game */
    struct sentence failure; /* the cause that was last reported, or empty */
    /* These two are work that is left for storage_settle(). */
    char unsynced[FILE_NAME_SIZE]; /* a file to flush to the disk, or empty */
    /* A finished run of each such stage is to be put away and posted. */
    bool stage_is_owed[STAGES];
    /* Whether storage_count() has been called since the last finished game. */
    bool has_counted;
    /* An ssh visitor's oldest games are to be removed, to keep within their
     * quota (guests/guest_quota.h). */
    bool trim_is_owed;
};

/* Writes the save, unless `keeps_nothing` is set. Once a SAVE_GAME is written,
 * `save->game.file` names its file. */
void storage_save(struct storage *storage, struct save *save,
                  struct notice *notice);
/* Makes a SAVE_GAME of `game`, and writes it as storage_save() does. A run of a
 * stage is saved like any game, as each arrow leaves the hand. Once finished,
 * it is kept and posted with no further call. */
void storage_save_game(struct storage *storage, struct saved_game *game,
                       bool finished, struct notice *notice);
/* Tries failed saves again, waits for the disk, and does any trim that is owed.
 * That can be slow, so call it only while nothing on the screen is moving.
 * `today` is from date_local_day() in base/date.h. */
void storage_settle(struct storage *storage, int today, struct notice *notice);
/* Adds a batch of games to the player's totals, as counting_step() does, and
 * gives those. Once all are counted it does any trim that is owed. It is as
 * slow as storage_settle() can be. */
enum counting storage_count(struct storage *storage, int today,
                            struct totals *totals, struct notice *notice);
/* Whether any save is still failing. */
bool storage_is_behind(const struct storage *storage);
/* The latest save of this game, if one ever failed; otherwise NULL. */
const struct save *storage_find_failed(const struct storage *storage,
                                       const struct saved_game *game);
void storage_free(struct storage *storage);

/* These work like home_find_unfinished() and home_find_daily() in home/home.h,
 * and are true if they find a game. They give the copy in memory if a game's
 * latest save failed. Only storage_find_daily() finds a game that has no file
 * at all. Both report a damaged file in `notice`. */
bool storage_find_unfinished(const struct storage *storage, int today,
                             struct saved_game *game, struct match *match,
                             struct notice *notice);
bool storage_find_daily(const struct storage *storage, enum mode mode, int day,
                        struct saved_game *game, struct notice *notice);

/* Gives all that the Journey's map shows of the player's own progress, and
 * reports a damaged file in `notice`. It may wait for the disk, so call it only
 * as a screen opens, or while nothing moves. */
void storage_load_journey(struct storage *storage,
                          struct journey_progress *progress,
                          struct notice *notice);
/* Returns the stage's unfinished run, with its ghost if it has one, or else a
 * new run that begins at the Unix time `now`. To start again, or to race a
 * ghost, save a game made by stages_new_record(), which replaces that run. */
struct saved_game storage_resume_stage(const struct storage *storage, int stage,
                                       int64_t now);

#endif
