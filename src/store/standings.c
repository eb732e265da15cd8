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
    const struct row *own = history_daily(&standings->history, day);
    bool sound = shared_board(&standings->shared, standings->home, day,
                              standings->today, most, board);

    /* One's own game shows even where it could not be posted. */
    if (sound && own != NULL &&
        board_find(board, own->uid, own->guest_hash) == NULL) {
        sound = board_enter(board, own);
        board_number(board);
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
