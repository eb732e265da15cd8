/* Makes a score board from the games in the shared folder (see shared.h), a
 * little at a time. The work and the rows are limited for each Unix account, so
 * that one account cannot slow the search or push others off the board. */
#ifndef BOARDS_BOARD_SEARCH_H
#define BOARDS_BOARD_SEARCH_H

#include "boards/shared.h"
#include "boards/waste.h"

struct board_query {
    /* The day to rank (see base/date.h), or ANY_DAY for each player's best so
     * far. */
    int day;
    int today; /* games dated after this day are ignored */
    /* Each league (rules/league.h) shows at most this many accounts, and this
     * many rows of each account. The row of the player who is searching is
     * always included. */
    int most;
    int since; /* with ANY_DAY, games dated before this day are ignored */
};

struct board_search {
    struct board_query query;
    struct board board; /* in order once the search is done */
    bool done;
    bool has_more; /* a larger `query.most` would find more rows */

    int next, count; /* the next index in `shared->postings`, and the end */
    int accounts_in_league; /* counted for the league being searched */
    /* These give 1 + an index in `board`: of each player's row, and of the
     * row that was last added for each account. */
    struct hashmap players, account_last_row;
    struct hashmap files;        /* the inodes that were read */
    struct hashmap account_rows; /* counts each account's rows, by league */
    /* How many of each account's files were invalid, claimed too high a score,
     * or were of a player who had a row already. */
    struct hashmap account_waste;
    /* A row for each league that has rows left out, with the hits and score
     * after which they were left out. */
    struct board cut_after;
};

/* Reorders `shared->postings`, so only one search may use them at a time. */
void board_search_begin(struct board_search *search, struct shared *shared,
                        struct board_query query);
/* Call this until `done` is set. Returns false if memory ran out. */
bool board_search_continue(struct board_search *search,
                           const struct shared *shared);
/* Sets the places on the search's board, or on a copy with rows added. A row
 * gets place 0 if the search may have left out a better one. */
void board_search_assign_places(const struct board_search *search,
                                struct board *board);
void board_search_free(struct board_search *search);

#endif
