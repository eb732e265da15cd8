#include "boards/standings.h"

#include "base/translate.h"
#include "boards/publish.h"

bool
standings_begin(struct standings *standings, const struct home *home,
                const char *shared_path, int today, struct fault *fault)
{
    standings->home = home;
    standings->today = today;
    history_open(home, today, &standings->history);
    history_keep_index(&standings->history);
    return shared_open(&standings->shared, shared_path, home, fault);
}

bool
standings_open(struct standings *standings, const struct home *home,
               const char *shared_path, int today, struct fault *fault)
{
    bool ok = standings_begin(standings, home, shared_path, today, fault);

    while (standings->shared.listing != NULL)
        ok = shared_list_more(&standings->shared) ||
             fault_set(fault, _("out of memory"));
    return ok;
}

void
standings_close(struct standings *standings)
{
    history_close(&standings->history);
    shared_close(&standings->shared);
}

bool
standings_publish(struct standings *standings, struct fault *fault)
{
    return standings->shared.folder < 0 ||
           publish(&standings->shared, &standings->history, fault);
}

bool
standings_take_board(const struct standings *standings,
                     struct board_search *search, struct board *board)
{
    const struct board *dailies = &standings->history.dailies;
    int day = search->query.day;

    *board = search->board;
    search->board = (struct board){0};
    for (int i = 0; i < dailies->count; i++) {
        const struct row *own = &dailies->rows[i];

        if ((day == ANY_DAY ? !board_is_best(dailies, own) : own->day != day) ||
            board_find(board, own->league, own->uid, own->guest_hash) != NULL)
            continue;
        if (!board_enter(board, own))
            return false;
        board_search_number(search, board);
    }
    return true;
}

bool
standings_board(struct standings *standings, int day, int most,
                struct board *board, struct fault *fault)
{
    struct board_search search;
    bool ok = true;

    board_search_begin(&search, &standings->shared,
                       (struct board_query){day, standings->today, most});
    while (!search.done)
        ok = board_search_continue(&search, &standings->shared);
    ok = standings_take_board(standings, &search, board) && ok;
    board_search_free(&search);
    return ok || fault_set(fault, _("out of memory"));
}

bool
standings_record(const struct standings *standings, const struct row *row,
                 struct record *record, struct fault *fault)
{
    struct saved_game game;
    struct match match;
    struct row reloaded;

    if (row->shared_file[0] != '\0')
        return (shared_load(&standings->shared, row->shared_file, record,
                            &reloaded) &&
                reloaded.day == row->day) ||
               fault_set(fault, _("that game is no longer there"));
    if (!home_load(standings->home, row->entry, &game, &match, fault))
        return false;
    *record = game.record;
    return true;
}
