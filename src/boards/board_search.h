/*
 * Making a board from the shared folder, a little at a time. Each account gets
 * a share of the work and of the rows, so that none can slow or hide another's.
 */
#ifndef BOARDS_BOARD_SEARCH_H
#define BOARDS_BOARD_SEARCH_H

#include "base/hashmap.h"
#include "boards/shared.h"

/* As many guests as one account can have. */
#define MOST_ROWS_AN_ACCOUNT 2500

struct board_query {
    int day; /* or ANY_DAY, for each player's best up to today */
    int today;
    /* In each league: so many accounts, and so many rows of each. The player's
     * own is always there. */
    int most;
};

struct board_search {
    struct board_query query;
    struct board board; /* in order once the search is done */
    bool done;
    bool has_more; /* a larger `most` would find more */

    int next, count;        /* among the postings */
    int accounts_in_league; /* that of the next posting */
    struct hashmap players, files, account_rows, account_waste,
        account_last_row;
    struct board cut_after; /* the rows below these have no sure place */
};

/* It puts the postings in its own order, so only one search may be under way.
 */
void board_search_begin(struct board_search *search, struct shared *shared,
                        struct board_query query);
/* False if memory ran out. */
bool board_search_go_on(struct board_search *search,
                        const struct shared *shared);
/* Numbers its board afresh, after a row was added. */
void board_search_number(const struct board_search *search,
                         struct board *board);
void board_search_free(struct board_search *search);

#endif
