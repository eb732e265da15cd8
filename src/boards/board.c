#include "boards/board.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/array.h"
#include "base/date.h"
#include "base/hashmap.h"
#include "base/text.h"

struct row
row_of(const struct record *record, const struct match *match)
{
    const struct tally *own = record_own_tally(record, match);
    struct row row = {
        .league = {record->rules, record->untimed, record->mode},
        .day = date_day(record->began),
        .hits = own->hits,
        .score = own->score,
        .began = record->began,
        .posted = record->began,
        .uid = record->uid,
        .guest_hash = name_hash(record->guest),
        .ranked = mode_is_daily(record->mode),
        .opponent = record_opponent(record),
    };

    memcpy(row.guest, record->guest, sizeof row.guest);
    return row;
}

bool
row_is_of(const struct row *row, const struct home *home)
{
    return row->uid == home->uid && name_equal(row->guest, home->guest);
}

static int
compare_ranks(const struct row *a, const struct row *b)
{
    int order = league_compare(a->league, b->league);

    return order != 0 ? order
                      : match_compare(b->hits, b->score, a->hits, a->score);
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

void
board_assign_places(struct board *board)
{
    for (int i = 0, first = 0; i < board->count; i++) {
        struct row *row = &board->rows[i];

        if (league_compare(row->league, board->rows[first].league) != 0)
            first = i;
        row->place = i > 0 && compare_ranks(row - 1, row) == 0 ? row[-1].place
                                                               : i - first + 1;
    }
}

void
record_name_owner(struct record *record)
{
    char *name = record->seat[record_find_seat(record, OCCUPANT_OWNER)].name;

    name[0] = '\0';
    text_append(name, NAME_SIZE, "%s",
                record->guest[0] != '\0' ? record->guest
                                         : account_name(record->uid).text);
}

void
board_name_accounts(const struct board *board, int first, int count)
{
    for (int i = first; i < LESSER(first + count, board->count); i++) {
        struct row *row = &board->rows[i];

        if (row->account.text[0] == '\0')
            row->account = i > first && row[-1].uid == row->uid
                               ? row[-1].account
                               : account_name(row->uid);
    }
}

static struct hashmap_key
uid_key(int64_t uid)
{
    return (struct hashmap_key){(uint64_t)uid, 0};
}

void
board_name_all_accounts(const struct board *board)
{
    struct hashmap first_rows = {0}; /* 1 + the index of each uid's first row */
    FILE *file = fopen("/etc/passwd", "r");
    char *line = NULL, name[sizeof(struct account_name)], uid[12];
    size_t size = 0;

    for (int i = board->count - 1; i >= 0; i--) {
        int *first = hashmap_entry(&first_rows, uid_key(board->rows[i].uid));

        if (first != NULL)
            *first = i + 1;
    }
    while (file != NULL && getline(&line, &size, file) > 0) {
        /* A line that starts with #, + or - is a comment or a rule for NIS. */
        if (sscanf(line, " %39[^:]:%*[^:]:%11[0-9]", name, uid) != 2 ||
            strchr("#+-", name[0]) != NULL)
            continue;

        int first = hashmap_value(&first_rows, uid_key(strtoll(uid, NULL, 10)));

        if (first > 0 && board->rows[first - 1].account.text[0] == '\0')
            text_append(board->rows[first - 1].account.text, sizeof name, "%s",
                        name);
    }
    for (int i = 0; i < board->count; i++) {
        struct row *row = &board->rows[i];
        int first = hashmap_value(&first_rows, uid_key(row->uid));

        if (row->account.text[0] == '\0')
            row->account = first > 0 && first <= i
                               ? board->rows[first - 1].account
                               : account_name(row->uid);
    }
    if (file != NULL)
        fclose(file);
    free(line);
    hashmap_free(&first_rows);
}

void
board_free(struct board *board)
{
    free(board->rows);
    *board = (struct board){0};
}
