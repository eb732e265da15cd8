#include "boards/board_maker.h"

#include <limits.h>

#include "base/date.h"
#include "base/translate.h"

#define CLOSED_ROWS_AT_A_TIME 5000
#define SEARCHED_AT_A_TIME 100

void
maker_begin(struct board_maker *maker, struct shared *shared,
            const struct board *own_dailies, struct board_request request)
{
    const struct results *results = &shared->results;

    *maker = (struct board_maker){
        .request = request,
        .shared = shared,
        .own_dailies = own_dailies,
        .last_closed = results_last_closed(results, request.today),
        .day = request.day,
        .last_day = request.day};
    if (request.kind == BOARD_BEST)
        maker->day = maker->last_closed != NO_CLOSED_DAY ? results->days[0] : 0;
    if (request.kind == BOARD_SEASON) {
        maker->day = date_month(request.day);
        maker->last_day = date_next_month(request.day) - 1;
    }
    maker->last_day = LESSER(maker->last_day, request.today);
}

/* Adds the rows of some days to what is being made. */
static bool
add_rows(struct board_maker *maker, const struct board *rows)
{
    if (maker->request.kind == BOARD_SEASON)
        return season_add_day(&maker->season, rows);
    if (!board_append_all(&maker->board, rows))
        return false;
    if (maker->request.kind == BOARD_BEST)
        board_keep_bests(&maker->board);
    return true;
}

static bool
read_closed_days(struct board_maker *maker, struct fault *fault)
{
    int last = LESSER(maker->last_closed, maker->last_day);
    bool is_summed =
        maker->request.kind == BOARD_BEST && last == maker->last_closed;
    struct board rows = {0};
    bool ok = true;

    if (is_summed) {
        ok = results_read(&maker->shared->results, RESULTS_BEST, &rows, fault);
        maker->day = last + 1;
    }
    for (; maker->day <= last && rows.count < CLOSED_ROWS_AT_A_TIME;
         maker->day++)
        ok &= results_read(&maker->shared->results,
                           date_format_day(maker->day).text, &rows, fault);
    if (!add_rows(maker, &rows))
        ok = fault_set(fault, _("out of memory"));
    board_free(&rows);
    return ok;
}

static bool
is_wanted_own(const struct board_maker *maker, const struct row *own)
{
    const struct board_query *query = &maker->search.query;

    if (query->day == ANY_DAY
            ? own->day < query->since || own->day > query->today ||
                  !board_is_best(maker->own_dailies, own)
            : own->day != query->day)
        return false;
    return !site_bars(own->uid, NULL, own->guest_hash,
                      date_format_day(own->day).text) &&
           site_ruling(RULING_FORGET, own->uid, NULL, own->guest_hash, NULL) ==
               NULL;
}

/* A player sees their own daily even if it could not be posted. */
static bool
add_own_dailies(struct board_maker *maker)
{
    struct board *board = &maker->search.board;

    for (int i = 0; i < maker->own_dailies->count; i++) {
        const struct row *own = &maker->own_dailies->rows[i];

        if (is_wanted_own(maker, own) &&
            board_find(board, own->league, own->uid, own->guest_hash) == NULL &&
            !board_enter(board, own))
            return false;
    }
    return true;
}

/* A season needs all of each day. The best of the open days take one search. */
static void
begin_search(struct board_maker *maker)
{
    const struct board_request *request = &maker->request;

    board_search_free(&maker->search);
    board_search_begin(
        &maker->search, maker->shared,
        (struct board_query){
            request->kind == BOARD_BEST ? ANY_DAY : maker->day, maker->last_day,
            request->kind == BOARD_SEASON ? INT_MAX : request->most,
            maker->day});
    maker->is_searching = true;
}

static bool
search_open_days(struct board_maker *maker)
{
    if (!maker->is_searching)
        begin_search(maker);

    bool ok = maker->search.done ||
              board_search_continue(&maker->search, maker->shared);

    if (!maker->search.done)
        return ok;
    if (maker->request.kind == BOARD_DAY) {
        ok &= banquets_search_more(&maker->banquets, maker->shared, maker->day);
        if (!maker->banquets.done)
            return ok;
    }
    maker->is_searching = false;
    maker->day =
        (maker->request.kind == BOARD_BEST ? maker->last_day : maker->day) + 1;
    return add_own_dailies(maker) && add_rows(maker, &maker->search.board) &&
           ok;
}

/* A board that is all from one search is as long as that search has made it. */
static bool
finish(struct board_maker *maker)
{
    const struct board_request *request = &maker->request;
    bool is_one_search = request->kind == BOARD_DAY
                             ? request->day > maker->last_closed
                             : request->kind == BOARD_BEST &&
                                   maker->last_closed == NO_CLOSED_DAY;

    maker->done = true;
    if (request->kind == BOARD_SEASON) {
        maker->board = season_take_table(&maker->season);
    } else {
        board_search_assign_places(&maker->search, &maker->board);
        maker->has_more = maker->search.has_more;
    }
    if (!is_one_search)
        maker->has_more |=
            board_shorten(&maker->board, request->most, maker->shared->home);
    return board_append_all(&maker->board, &maker->banquets.board);
}

bool
maker_continue(struct board_maker *maker, struct fault *fault)
{
    bool is_sound = true, had_memory = true;

    if (maker->day <= LESSER(maker->last_closed, maker->last_day))
        is_sound = read_closed_days(maker, fault);
    /* A day on which little was posted takes no slice of its own. */
    for (int searched = 0;
         maker->day > maker->last_closed && maker->day <= maker->last_day &&
         had_memory && searched < SEARCHED_AT_A_TIME;
         searched +=
         maker->is_searching ? SEARCHED_AT_A_TIME : maker->search.count)
        had_memory = search_open_days(maker);
    if (maker->day > maker->last_day || !had_memory)
        had_memory &= finish(maker);
    return had_memory ? is_sound : fault_set(fault, _("out of memory"));
}

struct board
maker_take_board(struct board_maker *maker)
{
    struct board board = maker->board;

    maker->board = (struct board){0};
    return board;
}

void
maker_free(struct board_maker *maker)
{
    board_free(&maker->board);
    board_search_free(&maker->search);
    banquets_search_free(&maker->banquets);
    season_free(&maker->season);
}

bool
maker_make(struct shared *shared, const struct board *own_dailies,
           struct board_request request, struct board *board,
           struct fault *fault)
{
    struct board_maker maker;
    bool ok = true;

    maker_begin(&maker, shared, own_dailies, request);
    while (!maker.done)
        ok &= maker_continue(&maker, fault);
    *board = maker_take_board(&maker);
    maker_free(&maker);
    return ok;
}
