/* A board ranks finished games. Every score is computed from its throws. */
#ifndef BOARDS_BOARD_H
#define BOARDS_BOARD_H

#include "boards/accounts.h"
#include "home/home.h"
#include "rules/league.h"

struct row {
    struct league league;
    int day, hits, score;
    int place;      /* from 1; 0 if rows above it may have been left out */
    int64_t began;  /* a Unix time, but only an order in rows from history.h */
    int64_t posted; /* a shared file's time, which no player sets, or `began` */
    int64_t uid;
    uint64_t guest_hash; /* name_hash(guest); 0 for the account itself */
    char guest[NAME_SIZE];
    struct account_name account; /* empty until board_name_accounts() */
    bool ranked;                 /* a daily's first attempt */
    bool in_doubt;               /* a banquet with no final result */
    enum occupant opponent;
    /* The game's file in the shared folder, or "" if `entry` names its file. */
    char shared_file[FILE_NAME_SIZE];
    struct home_entry entry;
};

/* A zeroed board is empty. */
struct board {
    struct row *rows;
    int count;
};

struct row row_of(const struct record *record, const struct match *match);
/* Whether the row is of the player whose own folder is `home`. */
bool row_is_of(const struct row *row, const struct home *home);
/* Returns < 0 if `a` stands higher: by league, result, then time posted. */
int row_compare(const struct row *a, const struct row *b);

/* Returns false if memory ran out. */
bool board_append(struct board *board, const struct row *row);
void board_sort(struct board *board);
/* Inserts a row in order, and keeps only each player's best in a league. */
bool board_enter(struct board *board, const struct row *row);
const struct row *board_find(const struct board *board, struct league league,
                             int64_t uid, uint64_t guest_hash);
/* Whether no ranked row of the same league stands higher than this one. */
bool board_is_best(const struct board *board, const struct row *row);
/* Keeps only each player's first daily of a date, whatever its league. */
void board_drop_later_tries(struct board *board);
/* Sets the places. Ties share a place, and each league starts from 1. */
void board_assign_places(struct board *board);
/* Gives the owner's seat the name of its guest or account. */
void record_name_owner(struct record *record);
/* Looks up account names. That can be slow, so ask only for visible rows. */
void board_name_accounts(const struct board *board, int first, int count);
void board_name_all_accounts(const struct board *board);
void board_free(struct board *board);

#endif
