#include "shell/storage.h"

#include <string.h>

#include "base/date.h"
#include "base/translate.h"
#include "store/guests.h"

static void
tell_damage(const struct fault *damage, struct notice *notice)
{
    if (damage->text[0] != '\0')
        notice_show(notice, _("Left alone: %s"), damage->text);
}

bool
storage_find_unfinished(const struct storage *storage, struct saved_game *game,
                        struct match *match, struct notice *notice)
{
    struct fault damage;
    bool found = home_find_unfinished(&storage->home, game, match, &damage);

    tell_damage(&damage, notice);
    return found;
}

bool
storage_find_daily(const struct storage *storage, int day,
                   struct saved_game *game, struct notice *notice)
{
    struct fault damage = {""};
    struct match match;

    if (home_find_daily(&storage->home, day, game, &match, &damage))
        return true;
    tell_damage(&damage, notice);
    return false;
}

static bool
is_first_attempt(const struct home *home, const struct saved_game *daily)
{
    struct saved_game first;
    struct match match;
    struct fault ignored;

    return !home_find_daily(home, date_day(daily->record.began), &first, &match,
                            &ignored) ||
           strcmp(first.file, daily->file) == 0;
}

static void
tell_unsaved(struct storage *storage, const struct fault *fault,
             struct notice *notice)
{
    if (!storage->said_cannot_save)
        notice_show(notice, _("Cannot save: %s"), fault->text);
    storage->said_cannot_save = true;
}

static void
sync_last_save(struct storage *storage, struct notice *notice)
{
    struct fault fault;

    if (storage->unsynced[0] != '\0' &&
        !home_sync(&storage->home, storage->unsynced, &fault))
        tell_unsaved(storage, &fault, notice);
    storage->unsynced[0] = '\0';
}

void
storage_save(struct storage *storage, struct saved_game *game, bool finished,
             struct notice *notice)
{
    bool daily = game->record.mode == MODE_DAILY;
    char before[FILE_NAME_SIZE];
    struct fault fault;

    memcpy(before, game->file, sizeof before);
    if (strcmp(storage->unsynced, before) != 0)
        sync_last_save(storage, notice);
    if (home_save(&storage->home, game, &fault))
        memcpy(storage->unsynced, game->file, sizeof game->file);
    else
        tell_unsaved(storage, &fault, notice);
    if (daily) {
        storage->daily_is_owed = finished;
        storage->owed_daily = *game;
    }
    if (strcmp(before, game->file) == 0)
        return;
    if (daily && !is_first_attempt(&storage->home, game))
        notice_show(notice, _("Another window began this daily first, so "
                              "this game does not count"));
    storage->trim_is_owed = storage->home.guest[0] != '\0';
}

void
storage_settle(struct storage *storage, int today, struct notice *notice)
{
    sync_last_save(storage, notice);
    if (storage->trim_is_owed)
        guest_trim(&storage->home, today);
    storage->trim_is_owed = false;
}

void
storage_post(struct storage *storage, int today, struct standings *standings,
             struct notice *notice)
{
    struct fault fault;

    if (!standings_open(standings, &storage->home, storage->shared_path, today,
                        &fault))
        notice_show(notice, _("No shared boards: %s"), fault.text);
    else if (!standings_publish(standings, &fault))
        notice_show(notice, _("Cannot post: %s"), fault.text);
}

int
storage_post_daily(struct storage *storage, const struct saved_game *daily,
                   int today, struct notice *notice)
{
    int day_before = date_day(daily->record.began) - 1, streak = 1;
    struct standings standings;

    storage->daily_is_owed = false;
    if (!is_first_attempt(&storage->home, daily))
        return 0;
    storage_post(storage, today, &standings, notice);
    /* This daily may not have been saved, so it is added to the days before. */
    if (history_daily(&standings.history, day_before) != NULL)
        streak += history_streak(&standings.history, day_before);
    standings_close(&standings);
    return streak;
}
