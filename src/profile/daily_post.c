#include "profile/daily_post.h"

#include <string.h>

#include "base/date.h"
#include "base/translate.h"
#include "boards/standings.h"

bool
daily_is_first_attempt(const struct storage *storage,
                       const struct saved_game *daily)
{
    const struct save *retried = storage_find_failed(storage, daily);
    struct saved_game first;
    struct match match;

    return !home_find_daily(&storage->home, daily->record.mode,
                            date_day(daily->record.began), &first, &match,
                            IGNORE_FAULT) ||
           strcmp(first.file,
                  retried != NULL ? retried->game.file : daily->file) == 0;
}

static struct daily_standing
standing_of(struct standings *standings, const struct record *daily)
{
    const struct history *history = &standings->history;
    struct board board;
    struct match match;

    record_replay(daily, &match);

    struct row own = row_of(daily, &match);
    struct daily_standing standing = {1, 0, own.score};

    /* This daily may not have been saved, so it is added to the days before. */
    if (history_has_daily(history, daily->mode, own.day - 1))
        standing.streak += history_streak(history, daily->mode, own.day - 1);
    for (int i = 0; i < history->dailies.count; i++)
        if (league_compare(history->dailies.rows[i].league, own.league) == 0)
            standing.best =
                GREATER(standing.best, history->dailies.rows[i].score);
    if (standings_board(standings, own.day, PLACES_COUNTED, &board,
                        IGNORE_FAULT)) {
        const struct row *row = board_find(
            &board, own.league, standings->home->uid, own.guest_hash);

        standing.place =
            row != NULL && row->place <= PLACES_COUNTED ? row->place : 0;
    }
    board_free(&board);
    return standing;
}

struct daily_standing
daily_post(const struct storage *storage, const struct saved_game *daily,
           int today, struct notice *notice)
{
    struct standings standings;
    struct fault fault;

    if (!daily_is_first_attempt(storage, daily))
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
