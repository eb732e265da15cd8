#include "profile/saving.h"

#include <stdlib.h>
#include <string.h>

#include "base/array.h"
#include "base/translate.h"
#include "guests/guest_quota.h"
#include "home/progress.h"

static void
tell_failure(struct saving *saving, const struct fault *fault,
             struct notice *notice)
{
    struct sentence cause = text_start(fault->text, SIZE_MAX);

    if (strcmp(saving->told.text, cause.text) != 0)
        notice_show(notice, _("Cannot save: %s"), fault->text);
    saving->told = cause;
}

static void
sync_last_save(struct saving *saving, const struct home *home,
               struct notice *notice)
{
    struct fault fault;

    if (saving->unsynced[0] != '\0' &&
        !home_sync(home, saving->unsynced, &fault))
        tell_failure(saving, &fault, notice);
    saving->unsynced[0] = '\0';
}

static struct kept_name
file_of(const struct save *save)
{
    struct kept_name name = {""};

    if (save->kind == SAVE_TRIAL)
        return progress_trial_name(save->number, &save->game.record.trial);
    text_append(name.text, sizeof name.text, "%s",
                save->kind == SAVE_RUN
                    ? progress_run_name(save->game.record.untimed)
                    : save->game.file);
    return name;
}

static bool
write_file(const struct home *home, struct save *save, struct fault *fault)
{
    if (save->kind == SAVE_TRIAL)
        return progress_keep_trial(home, file_of(save).text, &save->game.record,
                                   fault);
    if (save->kind == SAVE_RUN)
        return progress_keep_run(home, save->game.record.untimed, save->number,
                                 fault);
    return home_save(home, &save->game, fault);
}

static void
try_save(struct saving *saving, const struct home *home, struct save *save,
         struct notice *notice)
{
    struct kept_name before = file_of(save);
    bool is_guest = home->guest[0] != '\0';
    struct fault fault;

    if (strcmp(saving->unsynced, before.text) != 0)
        sync_last_save(saving, home, notice);
    save->done = write_file(home, save, &fault);
    if (!save->done) {
        tell_failure(saving, &fault, notice);
        return;
    }
    memcpy(saving->unsynced, file_of(save).text, sizeof saving->unsynced);
    saving->trim_is_owed |=
        is_guest && strcmp(before.text, saving->unsynced) != 0;
    if (is_guest && save->finished)
        guest_quota_note_finished_game(home);
}

const struct save *
saving_find(const struct saving *saving, int serial)
{
    for (int i = 0; i < saving->failed_count && serial != 0; i++)
        if (saving->failed[i].game.serial == serial)
            return &saving->failed[i];
    return NULL;
}

bool
saving_is_behind(const struct saving *saving)
{
    for (int i = 0; i < saving->failed_count; i++)
        if (!saving->failed[i].done)
            return true;
    return false;
}

static void
tell_if_caught_up(struct saving *saving, bool was_behind, struct notice *notice)
{
    if (saving_is_behind(saving))
        return;
    if (was_behind)
        notice_show(notice, "%s", _("Saving works again, and all is saved"));
    saving->told.text[0] = '\0';
}

void
saving_save(struct saving *saving, const struct home *home, struct save *save,
            struct notice *notice)
{
    const struct save *earlier = saving_find(saving, save->game.serial);
    int place = earlier != NULL ? (int)(earlier - saving->failed)
                                : saving->failed_count;
    bool was_behind = saving_is_behind(saving);

    if (earlier != NULL) {
        memcpy(save->game.file, earlier->game.file, sizeof save->game.file);
        save->game.digest = earlier->game.digest;
    } else if (save->game.serial == 0) {
        save->game.serial = ++saving->serials;
    }
    /* The end of a game is worth telling of afresh. */
    if (save->finished)
        saving->told.text[0] = '\0';
    try_save(saving, home, save, notice);
    if (earlier == NULL && !save->done) {
        struct save *grown =
            array_grow(saving->failed, saving->failed_count, sizeof *grown);

        saving->failed = grown != NULL ? grown : saving->failed;
        saving->failed_count += grown != NULL;
    }
    if (place < saving->failed_count)
        saving->failed[place] = *save;
    if (save->done)
        tell_if_caught_up(saving, was_behind, notice);
}

void
saving_settle(struct saving *saving, const struct home *home, int today,
              struct notice *notice)
{
    bool was_behind = saving_is_behind(saving);

    for (int i = 0; i < saving->failed_count; i++)
        if (!saving->failed[i].done)
            try_save(saving, home, &saving->failed[i], notice);
    if (was_behind)
        tell_if_caught_up(saving, was_behind, notice);
    sync_last_save(saving, home, notice);
    if (saving->trim_is_owed)
        guest_trim(home, today);
    saving->trim_is_owed = false;
}

void
saving_free(struct saving *saving)
{
    free(saving->failed);
    *saving = (struct saving){0};
}
