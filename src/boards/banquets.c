#include "boards/banquets.h"

#include <errno.h>
#include <stdlib.h>
#include <unistd.h>

#include "base/date.h"
#include "boards/waste.h"

#define READ_AT_A_TIME 300

static bool
take_posting(struct banquet_search *search, const struct shared *shared,
             const struct posting *posting, int day)
{
    struct hashmap_key account = {(uint64_t)posting->uid, 0};
    struct record record;
    struct stat status;
    struct row row;

    if (waste_is_excessive(&search->account_waste, account) ||
        hashmap_value(&search->account_rows, account) >=
            most_rows_an_account() ||
        !shared_stat_posting(shared, posting, &status))
        return true;

    enum verdict verdict = shared_judge(shared, posting, &record, &row);

    if (verdict != VERDICT_SOUND || row.day != day)
        return waste_add(&search->account_waste, account, verdict);

    /* A player who came back to a match in a new window may post it twice. */
    int *seat = hashmap_entry(
        &search->seats, (struct hashmap_key){(uint64_t)row.uid + row.guest_hash,
                                             (uint64_t)row.seed});

    return seat != NULL && hashmap_increment(&search->account_rows, account) &&
           (++*seat > 1 || board_append(&search->board, &row));
}

static int
by_match_and_result(const void *first, const void *second)
{
    const struct row *a = first, *b = second;
    int order = a->seed != b->seed
                    ? COMPARE(a->seed, b->seed)
                    : match_compare(b->hits, b->score, a->hits, a->score);

    if (order == 0)
        order = COMPARE(a->uid, b->uid);
    return order != 0 ? order : COMPARE(a->guest_hash, b->guest_hash);
}

static int
by_start(const void *first, const void *second)
{
    const struct row *a = first, *b = second;

    return a->began != b->began ? COMPARE(a->began, b->began)
                                : by_match_and_result(a, b);
}

/* The players' clocks differ a little, so a match takes its winner's start. */
static void
put_in_order(struct board *board)
{
    if (board->count == 0)
        return;
    qsort(board->rows, (size_t)board->count, sizeof *board->rows,
          by_match_and_result);
    for (int i = 1; i < board->count; i++)
        if (rows_are_rivals(&board->rows[i - 1], &board->rows[i]))
            board->rows[i].began = board->rows[i - 1].began;
    qsort(board->rows, (size_t)board->count, sizeof *board->rows, by_start);
    board_assign_places(board);
}

bool
banquets_search_more(struct banquet_search *search, const struct shared *shared,
                     int day)
{
    int date = date_number(day);
    bool ok = true;

    for (int read = 0;
         ok && read < READ_AT_A_TIME && search->next < shared->banquet_count;
         search->next++) {
        if (shared->banquets[search->next].date != date)
            continue;
        ok = take_posting(search, shared, &shared->banquets[search->next], day);
        read++;
    }
    search->done = !ok || search->next == shared->banquet_count;
    if (search->done)
        put_in_order(&search->board);
    return ok;
}

void
banquets_search_free(struct banquet_search *search)
{
    board_free(&search->board);
    hashmap_free(&search->seats);
    hashmap_free(&search->account_rows);
    hashmap_free(&search->account_waste);
    *search = (struct banquet_search){0};
}

/* A player who leaves before the others have ended has still thrown all theirs.
 */
static bool
belongs_on_board(const struct record *banquet)
{
    return (banquet->doubts & ~DOUBT_BIT(DOUBT_EARLY)) == 0 &&
           record_find_seat(banquet, OCCUPANT_COMPANION) != NO_SEAT;
}

bool
banquets_post(const char *shared_path, const struct home *home,
              const struct record *banquet, const char *table,
              struct posting *posted, struct fault *fault)
{
    struct posting earlier = *posted;
    struct record own = record_alone(banquet);
    int folder = folder_open(shared_path), error = folder < 0 ? errno : 0;

    *posted = (struct posting){0};
    text_append(own.table, sizeof own.table, "%s", table);
    if (error == 0 && belongs_on_board(banquet))
        error = shared_post(folder, home, own, posted);
    if (error != 0)
        *posted = earlier;
    else if (earlier.league.rules != NULL)
        unlinkat(folder, posting_name(&earlier).text, 0);
    if (folder >= 0)
        close(folder);
    return error == 0 || fault_set(fault, "%s", fault_cause(error));
}
