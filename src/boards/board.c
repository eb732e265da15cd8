#include "boards/board.h"

#include <stdlib.h>
#include <string.h>

#include "base/array.h"
#include "base/hashmap.h"
#include "base/text.h"
#include "site/names.h"

struct row
row_of(const struct record *record, const struct match *match)
{
    const struct tally *own = record_own_tally(record, match);
    struct row row = {
        .league = {record->rules, record->untimed,
                   record->table[0] != '\0' ? MODE_BANQUET : record->mode},
        .day = record_day(record),
        .hits = own->hits,
        .score = own->score,
        .began = record->began,
        .posted = record->began,
        .uid = record->uid,
        .guest_hash = name_hash(record->guest),
        .account = record->account,
        .seed = record->seed,
        .ranked = mode_is_daily(record->mode),
        .opponent = record_opponent(record),
    };

    memcpy(row.guest, record->guest, sizeof row.guest);
    memcpy(row.table, record->table, sizeof row.table);
    return row;
}

bool
row_is_of(const struct row *row, const struct home *home)
{
    return row->uid == home->uid && row->guest_hash == name_hash(home->guest);
}

struct site_player
row_player(const struct row *row)
{
    struct site_player player = {row->uid, row->account, name_hash(row->guest),
                                 ""};

    memcpy(player.guest, row->guest, sizeof player.guest);
    return player;
}

int
row_score(const struct row *row)
{
    return row->season.days > 0 ? row->season.score : row->score;
}

int
row_hits(const struct row *row)
{
    return row->season.days > 0 ? row->season.hits : row->hits;
}

bool
rows_are_rivals(const struct row *a, const struct row *b)
{
    if (modes[a->league.mode].is_live && modes[b->league.mode].is_live)
        return a->seed == b->seed;
    return league_compare(a->league, b->league) == 0;
}

static int
compare_results(const struct row *a, const struct row *b)
{
    return a->season.days > 0
               ? COMPARE(b->season.score, a->season.score)
               : match_compare(b->hits, b->score, a->hits, a->score);
}

static int
compare_ranks(const struct row *a, const struct row *b)
{
    int order = league_compare(a->league, b->league);

    return order != 0 ? order : compare_results(a, b);
}

int
row_compare(const struct row *a, const struct row *b)
{
    int order = compare_ranks(a, b);

    return order != 0 ? order : COMPARE(a->posted, b->posted);
}

bool
board_append(struct board *board, const struct row *row)
{
    return ARRAY_APPEND(board->rows, board->count, *row);
}

bool
board_append_all(struct board *board, const struct board *more)
{
    for (int i = 0; i < more->count; i++)
        if (!board_append(board, &more->rows[i]))
            return false;
    return true;
}

const struct row *
board_find(const struct board *board, struct league league, int64_t uid,
           uint64_t guest_hash)
{
    for (int i = 0; i < board->count; i++)
        if (board->rows[i].uid == uid &&
            board->rows[i].guest_hash == guest_hash &&
            league_compare(board->rows[i].league, league) == 0)
            return &board->rows[i];
    return NULL;
}

bool
board_enter(struct board *board, const struct row *row)
{
    const struct row *existing =
        board_find(board, row->league, row->uid, row->guest_hash);
    int at = existing ? (int)(existing - board->rows) : board->count;

    if (existing != NULL && row_compare(existing, row) <= 0)
        return true;
    if (existing == NULL && !board_append(board, row))
        return false;
    for (; at > 0 && row_compare(row, &board->rows[at - 1]) < 0; at--)
        board->rows[at] = board->rows[at - 1];
    board->rows[at] = *row;
    return true;
}

bool
board_is_best(const struct board *board, const struct row *row)
{
    for (int i = 0; i < board->count; i++) {
        const struct row *other = &board->rows[i];

        if (other->ranked && league_compare(other->league, row->league) == 0 &&
            row_compare(other, row) < 0)
            return false;
    }
    return true;
}

static struct hashmap_key
player_and_day_key(const struct row *row)
{
    return (struct hashmap_key){(uint64_t)row->uid << 32 |
                                    (uint64_t)row->league.mode << 24 |
                                    (uint64_t)row->day,
                                row->guest_hash};
}

void
board_drop_later_tries(struct board *board)
{
    struct hashmap firsts = {0}; /* 1 + the index of each first try */
    int kept = 0;

    for (int i = 0; i < board->count; i++) {
        int *first =
            hashmap_entry(&firsts, player_and_day_key(&board->rows[i]));

        if (first != NULL && (*first == 0 || board->rows[i].began <
                                                 board->rows[*first - 1].began))
            *first = i + 1;
    }
    for (int i = 0; i < board->count; i++) {
        int first = hashmap_value(&firsts, player_and_day_key(&board->rows[i]));

        if (first == 0 || first == i + 1)
            board->rows[kept++] = board->rows[i];
    }
    board->count = kept;
    hashmap_free(&firsts);
}

static int
by_rank_and_player(const void *first, const void *second)
{
    const struct row *a = first, *b = second;
    int order = row_compare(a, b);

    if (order == 0)
        order = a->day != b->day ? COMPARE(a->day, b->day)
                                 : COMPARE(a->uid, b->uid);
    return order != 0 ? order : COMPARE(a->guest_hash, b->guest_hash);
}

void
board_sort(struct board *board)
{
    if (board->count > 0)
        qsort(board->rows, (size_t)board->count, sizeof *board->rows,
              by_rank_and_player);
}

void
board_keep_bests(struct board *board)
{
    struct hashmap met = {0};
    int kept = 0;

    board_sort(board);
    for (int i = 0; i < board->count; i++) {
        const struct row *row = &board->rows[i];
        int *times = hashmap_entry(
            &met, league_player_key(row->league, row->uid, row->guest_hash));

        if (mode_is_daily(row->league.mode) && (times == NULL || ++*times == 1))
            board->rows[kept++] = *row;
    }
    board->count = kept;
    hashmap_free(&met);
}

bool
board_shorten(struct board *board, int most, const struct home *home)
{
    int count = board->count, kept = 0;

    for (int i = 0, rivals = 0; i < count; i++) {
        const struct row *row = &board->rows[i];

        if (kept > 0 && !rows_are_rivals(row, &board->rows[kept - 1]))
            rivals = 0;
        if (rivals++ < most || row_is_of(row, home))
            board->rows[kept++] = *row;
    }
    board->count = kept;
    return kept < count;
}

void
board_assign_places(struct board *board)
{
    for (int i = 0, first = 0; i < board->count; i++) {
        struct row *row = &board->rows[i];

        if (!rows_are_rivals(row, &board->rows[first]))
            first = i;
        row->place = i > first && compare_results(row - 1, row) == 0
                         ? row[-1].place
                         : i - first + 1;
    }
}

void
record_name_owner(struct record *record)
{
    char *name = record->seat[record_find_seat(record, OCCUPANT_OWNER)].name;

    name[0] = '\0';
    text_append(name, NAME_SIZE, "%s",
                record->guest[0] == '\0' && record->account.text[0] != '\0'
                    ? record->account.text
                    : name_in_short(record->uid, record->guest).text);
}

void
board_free(struct board *board)
{
    free(board->rows);
    *board = (struct board){0};
}
