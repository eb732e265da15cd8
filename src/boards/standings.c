#include "boards/standings.h"

#include <errno.h>
#include <limits.h>
#include <stdlib.h>
#include <unistd.h>

#include "base/array.h"
#include "base/date.h"
#include "base/translate.h"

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

/* A game that would count for nothing is not posted. */
static bool
post(struct standings *standings, const struct row *row, struct fault *fault)
{
    struct shared *shared = &standings->shared;
    const struct home *home = standings->home;
    struct posting posting;
    struct saved_game game;
    struct match match;

    if (row->day <= results_last_closed(&shared->results, standings->today))
        return true;
    if (!home_load(home, row->entry, &game, &match, fault))
        return false;
    site_sign(&game.record, home->uid, home->guest);
    if (site_judge(&game.record, date_format_day(row->day).text) !=
        VERDICT_SOUND)
        return true;

    int error = shared_post(shared->folder, home, game.record, &posting);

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
            ok = post(standings, row, fault);
        else if (!kept && row->shared_file[0] != '\0')
            unlinkat(shared->folder, row->shared_file, 0);
    }
    board_free(&own);
    return ok;
}

bool
standings_board(struct standings *standings, int day, int most,
                struct board *board, struct fault *fault)
{
    return maker_make(
        &standings->shared, &standings->history.dailies,
        (struct board_request){day == ANY_DAY ? BOARD_BEST : BOARD_DAY,
                               day == ANY_DAY ? standings->today : day,
                               standings->today, most},
        board, fault);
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
    bool is_closed = own->day <= results_last_closed(&standings->shared.results,
                                                     standings->today);

    if (standings_board(standings, own->day,
                        is_closed ? INT_MAX : PLACES_COUNTED, &board,
                        IGNORE_FAULT)) {
        const struct row *row = board_find(
            &board, own->league, standings->home->uid, own->guest_hash);

        if (row == NULL) {
            board_free(&board);
            return placing;
        }
        placing.place = row->place <= PLACES_COUNTED ? row->place : 0;
    }
    for (int i = 0; i < board.count; i++)
        placing.players +=
            league_compare(board.rows[i].league, own->league) == 0;
    if (placing.players >= PLACES_COUNTED && !is_closed)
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

    if (row->shared_file[0] != '\0')
        return shared_load_row(&standings->shared, row, record) ||
               fault_set(fault, _("that game is no longer there"));
    if (!home_load(standings->home, row->entry, &game, &match, fault))
        return false;
    *record = game.record;
    return true;
}
