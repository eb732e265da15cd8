#include "boards/board_search.h"

#include <stdlib.h>

#include "base/date.h"

/* One unit of work is a stat() of a file. Reading a file costs many. */
#define WORK_AT_A_TIME 12000
#define WORK_TO_READ 40

static int
compare_postings(const void *first, const void *second)
{
    const struct posting *a = first, *b = second;
    int order = league_compare(a->league, b->league);

    if (order == 0)
        order = match_compare(b->hits, b->score, a->hits, a->score);
    return order != 0 ? order : COMPARE(a->date, b->date);
}

void
board_search_begin(struct board_search *search, struct shared *shared,
                   struct board_query query)
{
    int last = date_number(query.day == ANY_DAY ? query.today : query.day),
        first = query.day == ANY_DAY ? date_number(query.since) : last;

    *search = (struct board_search){.query = query};
    for (int i = 0; i < shared->count; i++) {
        struct posting posting = shared->postings[i];

        if (posting.date >= first && posting.date <= last) {
            shared->postings[i] = shared->postings[search->count];
            shared->postings[search->count++] = posting;
        }
    }
    if (search->count > 0)
        qsort(shared->postings, (size_t)search->count, sizeof *shared->postings,
              compare_postings);
}

/* The hashmaps hold a row's index plus one, so that 0 means no row. */
static const struct row *
row_in(const struct board_search *search, const struct hashmap *hashmap,
       struct hashmap_key key)
{
    int row_number = hashmap_value(hashmap, key);

    return row_number > 0 ? &search->board.rows[row_number - 1] : NULL;
}

/* Adds a row to the board, keeping only each player's best. */
static bool
enter_row(struct board_search *search, const struct row *row,
          struct hashmap_key account)
{
    int *row_number =
        hashmap_entry(&search->players, league_player_key(row->league, row->uid,
                                                          row->guest_hash));
    int *last_row = hashmap_entry(&search->account_last_row, account);

    if (row_number == NULL || last_row == NULL)
        return false;
    if (*row_number > 0) {
        if (row_compare(row, &search->board.rows[*row_number - 1]) < 0)
            search->board.rows[*row_number - 1] = *row;
        return waste_add(&search->account_waste, account, VERDICT_FALSE);
    }
    if (!board_append(&search->board, row))
        return false;
    *row_number = *last_row = search->board.count;
    search->accounts_in_league +=
        hashmap_value(&search->account_rows, account) == 0;
    return hashmap_increment(&search->account_rows, account);
}

/* Returns NULL if the account has room for a row, or else the last that fit. */
static const struct row *
last_row_if_full(const struct board_search *search, struct hashmap_key account)
{
    if (hashmap_value(&search->account_rows, account) >=
        LESSER(search->query.most, most_rows_an_account()))
        return row_in(search, &search->account_last_row, account);
    return search->accounts_in_league >= search->query.most
               ? &search->board.rows[search->board.count - 1]
               : NULL;
}

static bool
mark_rows_left_out(struct board_search *search, const struct row *last)
{
    struct row cut = {last->league, .hits = last->hits, .score = last->score};

    search->has_more |= search->query.most < most_rows_an_account() ||
                        search->accounts_in_league >= search->query.most;
    return board_enter(&search->cut_after, &cut);
}

static bool
claims_more(const struct posting *posting, const struct row *row)
{
    return match_compare(posting->hits, posting->score, row->hits, row->score) >
           0;
}

static bool
is_asked_for(const struct board_query *query, int day)
{
    return day <= query->today &&
           (query->day == ANY_DAY ? day >= query->since : day == query->day);
}

/* Returns the units of work done, or -1 if memory ran out. */
static int
take_posting(struct board_search *search, const struct shared *shared,
             const struct posting *posting)
{
    const struct board_query *query = &search->query;
    struct hashmap_key account =
        league_player_key(posting->league, posting->uid, 0);
    const struct row *known = row_in(
        search, &search->players,
        league_player_key(posting->league, posting->uid, posting->guest_hash));
    const struct row *last = posting_is_of(posting, shared->home)
                                 ? NULL
                                 : last_row_if_full(search, account);
    struct stat status;
    struct row row;

    if ((known != NULL && !claims_more(posting, known)) ||
        waste_is_excessive(&search->account_waste, account))
        return 0;
    /* A row that got in by a false claim keeps no better one out. */
    if (last != NULL && !claims_more(posting, last))
        return mark_rows_left_out(search, last) ? 0 : -1;
    /* Many names for one file must not use up its owner's share. */
    if (!shared_stat_posting(shared, posting, &status) ||
        hashmap_value(&search->files, (struct hashmap_key){status.st_ino, 0}) >
            0)
        return 1;
    if (!hashmap_increment(&search->files,
                           (struct hashmap_key){status.st_ino, 0}))
        return -1;

    enum verdict verdict =
        shared_judge(shared, posting, &(struct record){0}, &row);

    if (verdict != VERDICT_SOUND || !is_asked_for(query, row.day))
        return waste_add(&search->account_waste, account, verdict)
                   ? WORK_TO_READ
                   : -1;
    if (claims_more(posting, &row) &&
        !waste_add(&search->account_waste, account, VERDICT_FALSE))
        return -1;
    return enter_row(search, &row, account) ? WORK_TO_READ : -1;
}

void
board_search_assign_places(const struct board_search *search,
                           struct board *board)
{
    board_assign_places(board);
    for (int i = 0; i < board->count; i++) {
        struct row *row = &board->rows[i];
        const struct row *cut =
            board_find(&search->cut_after, row->league, 0, 0);

        if (cut != NULL &&
            match_compare(row->hits, row->score, cut->hits, cut->score) < 0)
            row->place = 0;
    }
}

bool
board_search_continue(struct board_search *search, const struct shared *shared)
{
    int took = 0;

    for (int work = 0;
         took >= 0 && work < WORK_AT_A_TIME && search->next < search->count;
         work += took) {
        const struct posting *posting = &shared->postings[search->next++];

        if (posting > shared->postings &&
            league_compare(posting[-1].league, posting->league) != 0)
            search->accounts_in_league = 0;
        took = take_posting(search, shared, posting);
    }
    search->done = took < 0 || search->next == search->count;
    if (search->done) {
        board_sort(&search->board);
        board_drop_later_tries(&search->board);
        board_search_assign_places(search, &search->board);
    }
    return took >= 0;
}

void
board_search_free(struct board_search *search)
{
    hashmap_free(&search->players);
    hashmap_free(&search->files);
    hashmap_free(&search->account_rows);
    hashmap_free(&search->account_waste);
    hashmap_free(&search->account_last_row);
    board_free(&search->board);
    board_free(&search->cut_after);
}
