#include "profile/storage.h"

#include <stdlib.h>
#include <string.h>

#include "base/date.h"
#include "base/translate.h"
#include "boards/standings.h"

static void
tell_damage(const struct fault *damage, struct notice *notice)
{
    if (damage->text[0] != '\0')
        notice_show(notice, _("Left alone: %s"), damage->text);
}

/* A game's file may be behind it, or missing. A day of ANY_DAY takes only the
 * one with this file. */
static const struct saved_game *
find_unsaved(const struct storage *storage, const char *file, int daily_of)
{
    for (int i = 0; i < storage->saving.failed_count; i++) {
        const struct save *save = &storage->saving.failed[i];
        const struct record *record = &save->game.record;

        if (!save->done && save->kind == SAVE_GAME &&
            (*file != '\0' ? strcmp(save->game.file, file) == 0
                           : record->mode == MODE_DAILY &&
                                 date_day(record->began) == daily_of))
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
        found ? find_unsaved(storage, game->file, ANY_DAY) : NULL;

    tell_damage(&damage, notice);
    if (unsaved == NULL)
        return found;
    *game = *unsaved;
    record_replay(&game->record, match);
    return !match_is_over(match);
}

bool
storage_find_daily(const struct storage *storage, int day,
                   struct saved_game *game, struct notice *notice)
{
    struct fault damage = {""};
    struct match match;
    bool found = home_find_daily(&storage->home, day, game, &match, &damage);
    const struct saved_game *unsaved =
        find_unsaved(storage, found ? game->file : "", day);

    if (unsaved != NULL)
        *game = *unsaved;
    else if (!found)
        tell_damage(&damage, notice);
    return found || unsaved != NULL;
}

static bool
is_first_attempt(const struct storage *storage, const struct saved_game *daily)
{
    const struct save *retried = saving_find(&storage->saving, daily->serial);
    struct saved_game first;
    struct match match;
    struct fault ignored;

    return !home_find_daily(&storage->home, date_day(daily->record.began),
                            &first, &match, &ignored) ||
           strcmp(first.file,
                  retried != NULL ? retried->game.file : daily->file) == 0;
}

static void
save_unless_nameless(struct storage *storage, struct save *save,
                     struct notice *notice)
{
    if (!storage->keeps_nothing)
        saving_save(&storage->saving, &storage->home, save, notice);
}

void
storage_save(struct storage *storage, struct saved_game *game, bool finished,
             struct notice *notice)
{
    struct save save = {SAVE_GAME, *game, .finished = finished};

    save_unless_nameless(storage, &save, notice);

    bool has_new_file = strcmp(save.game.file, game->file) != 0;

    *game = save.game;
    if (game->record.mode != MODE_DAILY)
        return;
    storage->daily_is_owed = finished;
    storage->owed_daily = *game;
    if (has_new_file && !is_first_attempt(storage, game))
        notice_show(notice, _("Another window began this daily first, so this "
                              "game does not count"));
}

/* A banquet's seed is drawn at random for each match. */
static bool
is_same_banquet(const struct record *a, const struct record *b)
{
    return a->mode == b->mode && a->seed == b->seed && a->seats == b->seats &&
           record_find_seat(a, OCCUPANT_OWNER) ==
               record_find_seat(b, OCCUPANT_OWNER);
}

/* A seat can be resumed for far less than a day. */
static bool
find_banquet(const struct home *home, const struct record *record,
             struct saved_game *stored)
{
    struct home_entry *entries;
    struct match match;
    struct fault ignored;
    bool found = false;

    for (int i = home_list(home, ANY_DAY, &entries) - 1;
         i >= 0 && !found && entries[i].day >= date_day(record->began) - 1; i--)
        found = entries[i].mode == MODE_BANQUET &&
                home_load(home, entries[i], stored, &match, &ignored) &&
                is_same_banquet(&stored->record, record);
    free(entries);
    return found;
}

static bool
is_early(const struct record *record)
{
    return (record->doubts & DOUBT_BIT(DOUBT_EARLY)) != 0;
}

void
storage_save_banquet(struct storage *storage, struct saved_game *game,
                     const struct record *record, bool resumed,
                     struct notice *notice)
{
    struct saved_game stored;

    if (!is_same_banquet(&game->record, record))
        *game = resumed && find_banquet(&storage->home, record, &stored)
                    ? stored
                    : (struct saved_game){.record = *record};
    /* What an earlier process saw of the end is not given up for less. */
    if (is_early(record) && !is_early(&game->record))
        return;

    /* The file's name has the day of this time. */
    int64_t began = game->record.began;

    game->record = *record;
    game->record.began = began;
    storage_save(storage, game, true, notice);
}

void
storage_keep_trial(struct storage *storage, int number,
                   const struct record *record, struct notice *notice)
{
    save_unless_nameless(storage,
                         &(struct save){SAVE_TRIAL, .game.record = *record,
                                        .number = number, .finished = true},
                         notice);
}

void
storage_keep_run(struct storage *storage, bool untimed, int run,
                 struct notice *notice)
{
    save_unless_nameless(
        storage,
        &(struct save){SAVE_RUN, .game.record.untimed = untimed, .number = run},
        notice);
}

static bool
is_saved(const struct storage *storage, const struct saved_game *game)
{
    const struct save *retried = saving_find(&storage->saving, game->serial);

    return retried == NULL || retried->done;
}

bool
storage_can_post_owed_daily(const struct storage *storage)
{
    return storage->daily_is_owed && is_saved(storage, &storage->owed_daily);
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
    if (history_has_daily(history, own.day - 1))
        standing.streak += history_streak(history, own.day - 1);
    for (int i = 0; i < history->dailies.count; i++)
        if (league_compare(history->dailies.rows[i].league, own.league) == 0)
            standing.best =
                GREATER(standing.best, history->dailies.rows[i].score);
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
    struct fault fault;

    storage->daily_is_owed &= !is_saved(storage, &storage->owed_daily);
    if (!is_first_attempt(storage, daily))
        return (struct daily_standing){0};
    if (!standings_open(&standings, &storage->home, storage->shared_path, today,
                        &fault))
        notice_show(notice, _("No shared boards: %s"), fault.text);
    else if (!standings_publish(&standings, &fault))
        notice_show(notice, _("Cannot post: %s"), fault.text);

    struct daily_standing standing = standing_of(&standings, &daily->record);

    standings_close(&standings);
    return standing;
}
