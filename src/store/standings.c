#include "store/standings.h"

#include "base/translate.h"

bool
standings_open(struct standings *standings, const struct home *home,
               const char *shared_path, int today, struct fault *fault)
{
    standings->home = home;
    standings->today = today;
    history_load(home, today, &standings->history);
    return shared_open(&standings->shared, shared_path, fault);
}

void
standings_close(struct standings *standings)
{
    board_free(&standings->history.games);
    shared_close(&standings->shared);
}

bool
standings_publish(struct standings *standings, struct fault *fault)
{
    return standings->shared.folder < 0 ||
           shared_publish(&standings->shared, standings->home,
                          &standings->history, fault);
}

bool
standings_board(struct standings *standings, int day, int most,
                struct board *board, struct fault *fault)
{
    const struct board *games = &standings->history.games;
    struct board_query query = {standings->home, day, standings->today, most};
    bool sound = shared_board(&standings->shared, &query, board);

    /* One's own game shows even where it could not be posted. */
    for (int i = 0; sound && i < games->count; i++) {
        const struct row *own = &games->rows[i];

        if (own->ranked && (own->day == day || day == ANY_DAY) &&
            board_find(board, own->league, own->uid, own->guest_hash) == NULL &&
            (day != ANY_DAY || board_is_best(games, own))) {
            sound = board_enter(board, own);
            board_number(board);
        }
    }
    return sound || fault_set(fault, _("out of memory"));
}

bool
standings_record(const struct standings *standings, const struct row *row,
                 struct record *record, struct fault *fault)
{
    struct saved_game game;
    struct match match;
    struct row again;

    if (row->shared_file[0] != '\0')
        return (shared_load(&standings->shared, row->shared_file, record,
                            &again) &&
                again.day == row->day) ||
               fault_set(fault, _("that game is no longer there"));
    if (!home_load(standings->home, row->entry, &game, &match, fault))
        return false;
    *record = game.record;
    return true;
}
