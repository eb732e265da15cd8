#include "shell/storage.h"

#include <string.h>

#include "base/date.h"
#include "base/text.h"
#include "base/translate.h"
#include "store/guests.h"
#include "store/progress.h"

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

static void
note_kept(struct storage *storage, const char *name, bool kept,
          const struct fault *fault, struct notice *notice)
{
    if (!kept) {
        tell_unsaved(storage, fault, notice);
    } else if (strcmp(storage->unsynced, name) != 0) {
        sync_last_save(storage, notice);
        text_append(storage->unsynced, sizeof storage->unsynced, "%s", name);
    }
}

void
storage_keep_trial(struct storage *storage, int number,
                   const struct record *record, struct notice *notice)
{
    struct kept_name name = progress_trial_name(number, &record->trial);
    struct fault fault;

    note_kept(storage, name.text,
              progress_keep_trial(&storage->home, name.text, record, &fault),
              &fault, notice);
}

void
storage_keep_run(struct storage *storage, bool untimed, int run,
                 struct notice *notice)
{
    struct fault fault;

    note_kept(storage, progress_run_name(untimed),
              progress_keep_run(&storage->home, untimed, run, &fault), &fault,
              notice);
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

static struct daily_standing
standing_of(struct standings *standings, const struct record *daily)
{
    const struct history *history = &standings->history;
    struct board board;
    struct match match;
    struct fault ignored;

    record_replay(daily, &match);

    struct row own = row_of(daily, &match);
    struct daily_standing standing = {1, 0, own.score};

    /* This daily may not have been saved, so it is added to the days before. */
    if (history_daily(history, own.day - 1) != NULL)
        standing.streak += history_streak(history, own.day - 1);
    for (const struct row *row = history->games.rows;
         row != NULL && row < history->games.rows + history->games.count; row++)
        if (row->ranked && league_compare(row->league, own.league) == 0)
            standing.best = GREATER(standing.best, row->score);
    if (standings_board(standings, own.day, PLACES_COUNTED, &board, &ignored)) {
        const struct row *row = board_find(
            &board, own.league, standings->home->uid, own.guest_hash);

        standing.place =
            row != NULL && row->place <= PLACES_COUNTED ? row->place : 0;
    }
    board_free(&board);
    return standing;
}

struct daily_standing
storage_post_daily(struct storage *storage, const struct saved_game *daily,
                   int today, struct notice *notice)
{
    struct standings standings;

    storage->daily_is_owed = false;
    if (!is_first_attempt(&storage->home, daily))
        return (struct daily_standing){0};
    storage_post(storage, today, &standings, notice);

    struct daily_standing standing = standing_of(&standings, &daily->record);

    standings_close(&standings);
    return standing;
}
