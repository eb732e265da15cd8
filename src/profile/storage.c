#include "profile/storage.h"

#include <stdlib.h>
#include <string.h>

#include "base/array.h"
#include "base/date.h"
#include "base/translate.h"
#include "boards/posted_runs.h"
#include "guests/guest_quota.h"
#include "home/progress.h"
#include "wall/copies.h"

static void
tell_failure(struct storage *storage, const struct fault *fault,
             struct notice *notice)
{
    struct sentence cause = text_start(fault->text, SIZE_MAX);

    if (strcmp(storage->failure.text, cause.text) != 0)
        notice_show(notice, _("Cannot save: %s"), fault->text);
    storage->failure = cause;
}

static void
sync_last_save(struct storage *storage, struct notice *notice)
{
    struct fault fault;

    if (storage->unsynced[0] != '\0' &&
        !home_sync(&storage->home, storage->unsynced, &fault))
        tell_failure(storage, &fault, notice);
    storage->unsynced[0] = '\0';
}

/* Returns the stage of which the save is a run, or else 0. An answer to a
 * challenge is no part of the Journey. */
static int
stage_of(const struct save *save)
{
    const struct record *record = &save->game.record;

    return modes[record->mode].is_stage && record->answers == 0
               ? (int)record->seed
               : 0;
}

static struct sentence
file_of(const struct save *save)
{
    if (save->game.record.answers != 0)
        return copies_answer_name(save->game.record.answers);
    if (stage_of(save) > 0)
        return stages_file_name(stage_of(save), RUN_CURRENT);
    if (save->kind == SAVE_TRIAL)
        return progress_trial_name(save->number, &save->game.record.trial);
    return sentence("%s", save->kind == SAVE_RUN
                              ? progress_run_name(save->game.record.untimed)
                              : save->game.file);
}

/* The copy is held first, so that no kill leaves a finished run uncounted. */
static bool
write_run(const struct home *home, struct save *save, struct fault *fault)
{
    if (!save->finished)
        counting_drop_run(home, &save->game.record);
    else if (!counting_hold_run(home, &save->game.record, fault))
        return false;
    return stages_save(home, &save->game, fault);
}

static bool
write_file(const struct home *home, struct save *save, struct fault *fault)
{
    if (save->game.record.answers != 0)
        return copies_keep_answer(home, &save->game.record, fault);
    if (save->kind == SAVE_TRIAL)
        return progress_keep_trial(home, file_of(save).text, &save->game.record,
                                   fault);
    if (save->kind == SAVE_RUN)
        return progress_keep_run(home, save->game.record.untimed, save->number,
                                 fault);
    return stage_of(save) > 0 ? write_run(home, save, fault)
                              : home_save(home, &save->game, fault);
}

static void
try_save(struct storage *storage, struct save *save, struct notice *notice)
{
    const struct home *home = &storage->home;
    struct sentence before = file_of(save);
    bool is_guest = home->guest[0] != '\0';
    struct fault fault = {""};

    if (strcmp(storage->unsynced, before.text) != 0)
        sync_last_save(storage, notice);
    save->done = write_file(home, save, &fault);
    if (!save->done) {
        tell_failure(storage, &fault, notice);
        return;
    }
    memcpy(storage->unsynced, file_of(save).text, sizeof storage->unsynced);
    storage->trim_is_owed |=
        is_guest && strcmp(before.text, storage->unsynced) != 0;
    if (save->kind == SAVE_GAME && save->finished)
        storage->has_counted = false;
    if (stage_of(save) > 0 && fault.text[0] != '\0')
        notice_show(notice, "%s", fault.text);
    if (stage_of(save) > 0)
        storage->stage_is_owed[stage_of(save) - 1] |= save->finished;
    if (is_guest && save->finished)
        guest_quota_note_finished_game(home);
}

const struct save *
storage_find_failed(const struct storage *storage,
                    const struct saved_game *game)
{
    for (int i = 0; i < storage->failed_count && game->serial != 0; i++)
        if (storage->failed[i].game.serial == game->serial)
            return &storage->failed[i];
    return NULL;
}

bool
storage_is_behind(const struct storage *storage)
{
    for (int i = 0; i < storage->failed_count; i++)
        if (!storage->failed[i].done)
            return true;
    return false;
}

static void
tell_if_caught_up(struct storage *storage, bool was_behind,
                  struct notice *notice)
{
    if (storage_is_behind(storage))
        return;
    if (was_behind)
        notice_show(notice, "%s", _("Saving works again, and all is saved"));
    storage->failure.text[0] = '\0';
}

/* A stage has one unfinished run, so a retry must not bring an old one back. */
static void
drop_replaced_runs(struct storage *storage, const struct save *save)
{
    for (int i = 0; i < storage->failed_count && stage_of(save) > 0; i++) {
        struct save *older = &storage->failed[i];

        older->done |= stage_of(older) == stage_of(save) && !older->finished;
    }
}

static struct journey_progress *
unkept_journey(struct storage *storage)
{
    if (storage->unkept_journey.reached == 0)
        stages_load(&storage->home, &storage->unkept_journey, IGNORE_FAULT);
    return &storage->unkept_journey;
}

void
storage_save(struct storage *storage, struct save *save, struct notice *notice)
{
    const struct save *earlier = storage_find_failed(storage, &save->game);
    bool was_behind = storage_is_behind(storage);

    if (storage->keeps_nothing && stage_of(save) > 0 && save->finished)
        stages_add_run(unkept_journey(storage), &save->game.record);
    if (storage->keeps_nothing)
        return;
    if (earlier != NULL) {
        memcpy(save->game.file, earlier->game.file, sizeof save->game.file);
        save->game.digest = earlier->game.digest;
    } else if (save->game.serial == 0) {
        save->game.serial = ++storage->last_serial;
    }
    /* A failure is reported again when a game ends. */
    if (save->finished)
        storage->failure.text[0] = '\0';
    drop_replaced_runs(storage, save);
    try_save(storage, save, notice);
    if (earlier != NULL)
        storage->failed[earlier - storage->failed] = *save;
    else if (!save->done)
        (void)ARRAY_APPEND(storage->failed, storage->failed_count, *save);
    if (save->done)
        tell_if_caught_up(storage, was_behind, notice);
}

/* A run that is missed here is posted when the player next opens the road. */
static void
post_if_best(const struct storage *storage, int stage, enum stage_run best,
             struct notice *notice)
{
    struct posted_runs runs;
    struct saved_game game;
    struct fault fault;

    if (storage->shared_path == NULL ||
        !stages_find(&storage->home, stage, best, &game) ||
        strcmp(game.file, stages_file_name(stage, RUN_CURRENT).text) != 0)
        return;
    if (!posted_runs_open(&runs, storage->shared_path, &fault) ||
        !posted_runs_add(&runs, &storage->home, &game.record, &fault))
        notice_show(notice, _("Cannot post: %s"), fault.text);
    posted_runs_close(&runs);
}

/* This waits until nothing moves, as a run's last arrow may yet be given back.
 * A run that cannot be put away still counts where it is. */
static void
put_runs_away(struct storage *storage, struct notice *notice)
{
    struct fault fault;

    for (int stage = 1; stage <= STAGES; stage++) {
        if (!storage->stage_is_owed[stage - 1])
            continue;
        storage->stage_is_owed[stage - 1] = false;
        sync_last_save(storage, notice);
        post_if_best(storage, stage, RUN_BEST, notice);
        post_if_best(storage, stage, RUN_BEST_UNTIMED, notice);
        if (!stages_put_away(&storage->home, stage, &fault))
            tell_failure(storage, &fault, notice);
    }
}

void
storage_settle(struct storage *storage, int today, struct notice *notice)
{
    bool was_behind = storage_is_behind(storage);

    for (int i = 0; i < storage->failed_count; i++)
        if (!storage->failed[i].done)
            try_save(storage, &storage->failed[i], notice);
    if (was_behind)
        tell_if_caught_up(storage, was_behind, notice);
    sync_last_save(storage, notice);
    put_runs_away(storage, notice);
    if (storage->trim_is_owed)
        storage_count(storage, today, &(struct totals){0}, notice);
}

enum counting
storage_count(struct storage *storage, int today, struct totals *totals,
              struct notice *notice)
{
    struct fault fault = {""};
    enum counting counting = COUNTING_DONE;

    if (storage->keeps_nothing)
        *totals = (struct totals){0};
    else
        counting = counting_step(&storage->home, totals, &fault);
    if (fault.text[0] != '\0')
        notice_show(notice, "%s", fault.text);
    storage->has_counted = true;
    if (counting == COUNTING_DONE && storage->trim_is_owed)
        guest_trim(&storage->home, today);
    /* After a failure the trim waits until the next game owes one. */
    storage->trim_is_owed &=
        counting == COUNTING_MORE || counting == COUNTING_BUSY;
    return counting;
}

void
storage_free(struct storage *storage)
{
    free(storage->failed);
    storage->failed = NULL;
    storage->failed_count = 0;
}

void
storage_save_game(struct storage *storage, struct saved_game *game,
                  bool finished, struct notice *notice)
{
    struct save save = {SAVE_GAME, *game, .finished = finished};

    storage_save(storage, &save, notice);
    *game = save.game;
}

static void
tell_damage(const struct fault *damage, struct notice *notice)
{
    if (damage->text[0] != '\0')
        notice_show(notice, _("Left alone: %s"), damage->text);
}

/* Finds an unsaved version of the game in `file`. If `file` is empty, it finds
 * that day's unsaved daily. */
static const struct saved_game *
find_unsaved(const struct storage *storage, const char *file, enum mode mode,
             int day)
{
    for (int i = 0; i < storage->failed_count; i++) {
        const struct save *save = &storage->failed[i];
        const struct record *record = &save->game.record;

        if (!save->done && save->kind == SAVE_GAME &&
            (*file != '\0' ? strcmp(save->game.file, file) == 0
                           : record->mode == mode && record_day(record) == day))
            return &save->game;
    }
    return NULL;
}

bool
storage_find_unfinished(const struct storage *storage, int today,
                        struct saved_game *game, struct match *match,
                        struct notice *notice)
{
    struct fault damage;
    bool found =
        home_find_unfinished(&storage->home, today, game, match, &damage);
    const struct saved_game *unsaved =
        found ? find_unsaved(storage, game->file, game->record.mode, ANY_DAY)
              : NULL;

    tell_damage(&damage, notice);
    if (unsaved == NULL)
        return found;
    *game = *unsaved;
    record_replay(&game->record, match);
    return !match_is_over(match);
}

bool
storage_find_daily(const struct storage *storage, enum mode mode, int day,
                   struct saved_game *game, struct notice *notice)
{
    struct fault damage = {""};
    struct match match;
    bool found =
        home_find_daily(&storage->home, mode, day, game, &match, &damage);
    const struct saved_game *unsaved =
        find_unsaved(storage, found ? game->file : "", mode, day);

    if (unsaved != NULL)
        *game = *unsaved;
    else if (!found)
        tell_damage(&damage, notice);
    return found || unsaved != NULL;
}

void
storage_load_journey(struct storage *storage, struct journey_progress *progress,
                     struct notice *notice)
{
    struct fault damage;

    if (storage->keeps_nothing) {
        *progress = *unkept_journey(storage);
        notice_show(notice, "%s",
                    _("Without a name, your Journey is not kept"));
        return;
    }
    put_runs_away(storage, notice);
    if (!stages_load(&storage->home, progress, &damage))
        notice_show(notice, "%s", damage.text);
    for (int i = 0; i < storage->failed_count; i++)
        if (!storage->failed[i].done && stage_of(&storage->failed[i]) > 0)
            stages_add_run(progress, &storage->failed[i].game.record);
}

struct saved_game
storage_resume_stage(const struct storage *storage, int stage, int64_t now)
{
    struct saved_game game = {
        .record = stages_new_record(&storage->home, stage, now)};

    for (int i = storage->failed_count - 1; i >= 0; i--) {
        const struct save *save = &storage->failed[i];

        if (!save->done && stage_of(save) == stage)
            return save->finished ? game : save->game;
    }
    stages_find(&storage->home, stage, RUN_CURRENT, &game);
    return game;
}
