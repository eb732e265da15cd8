/* Finished games in order, with every score computed from its throws. */
#ifndef BOARDS_BOARD_H
#define BOARDS_BOARD_H

#include "boards/accounts.h"
#include "home/home.h"
#include "rules/league.h"

struct row {
    struct league league;
    int day, hits, score;
    int place; /* from 1; 0 if it is somewhere below the rest */
    int64_t began;
    int64_t posted; /* by the file system's clock, which no player sets */
    int64_t uid;
    uint64_t guest_hash;
    char guest[NAME_SIZE];
    struct account_name account; /* empty until board_name_accounts() */
    bool ranked;                 /* a daily's first attempt */
    bool in_doubt;               /* a banquet with no final result */
    enum occupant opponent;
    /* Where it lies: under this name in the shared folder, or else at home. */
    char shared_file[FILE_NAME_SIZE];
    struct home_entry entry;
};

/* All zero is an empty board. */
struct board {
    struct row *rows;
    int count;
};

struct row row_of(const struct record *record, const struct match *match);
bool row_is_of(const struct row *row, const struct home *home);
/* Negative if `a` stands higher: by league, rank, and then who posted first. */
int row_compare(const struct row *a, const struct row *b);

/* False if memory ran out. */
bool board_append(struct board *board, const struct row *row);
void board_sort(struct board *board);
/* Keeps the board in order, with only the best row of a player in a league. */
bool board_enter(struct board *board, const struct row *row);
const struct row *board_find(const struct board *board, struct league league,
                             int64_t uid, uint64_t guest_hash);
/* Whether no other row of its league stands higher. */
bool board_is_best(const struct board *board, const struct row *row);
/* A player's first daily of a date is the one that counts, in whichever league.
 */
void board_drop_later_tries(struct board *board);
/* Equal ranks share a place, and each league starts again from 1. */
void board_number(struct board *board);
/* Gives the owner's seat the name of its guest or account. */
void record_name_owner(struct record *record);
/* A look-up can be slow, so ask only for the rows that will be shown. */
void board_name_accounts(const struct board *board, int first, int count);
void board_free(struct board *board);

#endif
