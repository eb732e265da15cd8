/*
 * Making a board from the shared folder, a little at a time. Each account gets
 * a share of the work and of the rows, so that none can slow or hide another's.
 */
#ifndef BOARDS_BOARD_SEARCH_H
#define BOARDS_BOARD_SEARCH_H

#include "base/hashmap.h"
#include "boards/shared.h"

/* This is as many guests as one account can have. */
#define MOST_ROWS_AN_ACCOUNT 2500

struct board_query {
    int day; /* or ANY_DAY, for each player's best up to today */
    int today;
    /* Each league shows at most this many accounts, and this many rows of each
     * account. The player's own row is always included. */
    int most;
};

struct board_search {
    struct board_query query;
    struct board board; /* in order once the search is done */
    bool done;
    bool has_more; /* a larger `most` would find more */

    int next, count;        /* the next posting, and how many to search */
    int accounts_in_league; /* counted for the league being searched */
    struct hashmap players, account_last_row; /* 1 + the index of a row */
    struct hashmap files;                     /* the inodes that were read */
    struct hashmap account_rows;  /* how many rows each account has */
    struct hashmap account_waste; /* each account's useless files */
    /* Where each league first left rows out. Lower rows get no place. */
    struct board cut_after;
};

/* Sorts the shared postings, so only one search may run at a time. */
void board_search_begin(struct board_search *search, struct shared *shared,
                        struct board_query query);
/* Call this until `done` is set. Returns false if memory ran out. */
bool board_search_continue(struct board_search *search,
                           const struct shared *shared);
/* Sets the places on a board that the search made, as after adding a row. */
void board_search_number(const struct board_search *search,
                         struct board *board);
void board_search_free(struct board_search *search);

#endif
