#include "boards/standings.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "base/array.h"
#include "base/date.h"
#include "base/entropy.h"
#include "base/translate.h"
#include "formats/record_text.h"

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

    if (!shared_list_all(&standings->shared))
        return fault_set(fault, _("out of memory"));
    return ok;
}

void
standings_close(struct standings *standings)
{
    history_close(&standings->history);
    shared_close(&standings->shared);
}

static int
newest_first(const void *first, const void *second)
{
    const struct row *a = first, *b = second;

    return a->day != b->day ? COMPARE(b->day, a->day)
                            : COMPARE(a->began, b->began);
}

static bool
has_same_daily(const struct board *board, const struct row *row)
{
    for (int i = 0; i < board->count; i++)
        if (board->rows[i].day == row->day &&
            board->rows[i].league.mode == row->league.mode)
            return true;
    return false;
}

/* Gathers the player's posted dailies, and then those not yet posted. */
static bool
gather_own(const struct shared *shared, const struct history *history,
           struct board *own)
{
    for (int i = 0; i < shared->count; i++) {
        const struct posting *posting = &shared->postings[i];
        struct row row;

        if (posting_is_of(posting, shared->home) &&
            shared_load_posted(shared, posting, &row) &&
            row_is_of(&row, shared->home) && !board_append(own, &row))
            return false;
    }
    for (int i = 0; i < history->dailies.count; i++) {
        const struct row *row = &history->dailies.rows[i];

        if (!has_same_daily(own, row) && !board_append(own, row))
            return false;
    }
    return true;
}

static bool
post(struct shared *shared, const struct home *home, const struct row *row,
     struct fault *fault)
{
    struct posting posting = {
        date_number(row->day),  row->hits, row->score, home->uid,
        name_hash(home->guest), 0,         row->league};
    char text[RECORD_TEXT_SIZE];
    struct saved_game game;
    struct match match;
    int error = entropy_read(&posting.random);

    if (!home_load(home, row->entry, &game, &match, fault))
        return false;
    game.record.uid = home->uid;
    memcpy(game.record.guest, home->guest, NAME_SIZE);
    record_format(&game.record, text);
    if (error == 0)
        error = file_write_in(shared->folder, posting_name(&posting).text, text,
                              0644, PLACE_NEW);
    if (error == 0 && !ARRAY_APPEND(shared->postings, shared->count, posting))
        error = ENOMEM;
    return error == 0 || fault_set(fault, "%s", fault_cause(error));
}

bool
standings_publish(struct standings *standings, struct fault *fault)
{
    struct shared *shared = &standings->shared;
    struct board own = {0};
    int newer[MODES] = {0};
    bool ok = shared->folder < 0 ||
              gather_own(shared, &standings->history, &own) ||
              fault_set(fault, _("out of memory"));

    if (own.count > 0)
        qsort(own.rows, (size_t)own.count, sizeof *own.rows, newest_first);
    /* The newest go first, so an old file is removed only after posting. */
    for (int i = 0; i < own.count && ok; i++) {
        const struct row *row = &own.rows[i];
        bool kept = newer[row->league.mode]++ < SHARED_KEPT_DAILIES ||
                    board_is_best(&own, row);

        if (kept && row->shared_file[0] == '\0')
            ok = post(shared, standings->home, row, fault);
        else if (!kept && row->shared_file[0] != '\0')
            unlinkat(shared->folder, row->shared_file, 0);
    }
    board_free(&own);
    return ok;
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
        board_search_assign_places(search, board);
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

/* Counts by the files' names and owners, without replaying the games. */
static int
count_posters(const struct shared *shared, const struct row *own)
{
    struct hashmap players = {0};
    int date = date_number(own->day);
    struct stat status;

    for (const struct posting *posting = shared->postings;
         posting < shared->postings + shared->count; posting++)
        if (posting->date == date &&
            league_compare(posting->league, own->league) == 0 &&
            shared_stat_posting(shared, posting, &status))
            hashmap_increment(&players,
                              (struct hashmap_key){(uint64_t)posting->uid,
                                                   posting->guest_hash});
    hashmap_increment(
        &players,
        (struct hashmap_key){(uint64_t)shared->home->uid, own->guest_hash});

    int count = players.count;

    hashmap_free(&players);
    return count;
}

struct placing
standings_placing(struct standings *standings, const struct row *own)
{
    struct placing placing = {0};
    struct board board;

    if (standings_board(standings, own->day, PLACES_COUNTED, &board,
                        IGNORE_FAULT)) {
        const struct row *row = board_find(
            &board, own->league, standings->home->uid, own->guest_hash);

        placing.place =
            row != NULL && row->place <= PLACES_COUNTED ? row->place : 0;
    }
    for (int i = 0; i < board.count; i++)
        placing.players +=
            league_compare(board.rows[i].league, own->league) == 0;
    if (placing.players >= PLACES_COUNTED)
        placing.players = count_posters(&standings->shared, own);
    board_free(&board);
    return placing;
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
