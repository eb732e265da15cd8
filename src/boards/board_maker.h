/* Makes a board a little at a time, from the results of the closed days
 * (results.h), the posted games of the open days (board_search.h), and any of
 * the player's own that are not posted. */
#ifndef BOARDS_BOARD_MAKER_H
#define BOARDS_BOARD_MAKER_H

#include "boards/banquets.h"
#include "boards/board_search.h"
#include "boards/season.h"

enum board_kind {
    BOARD_DAY,   /* one day's dailies, and after them its banquets */
    BOARD_BEST,  /* each player's best daily, up to a day */
    BOARD_SEASON /* the table of the season in which a day falls */
};

struct board_request {
    enum board_kind kind;
    int day, today; /* as in base/date.h */
    int most;       /* as in struct board_query */
};

/* It may be freed when zeroed. */
struct board_maker {
    struct board board; /* the result, once `done` is set */
    bool done;
    bool has_more; /* a larger `most` would find more rows */

    struct board_request request;
    struct shared *shared;
    const struct board *own_dailies;
    int last_closed;
    int day, last_day; /* the days that are still to be read */
    bool is_searching;
    struct board_search search;
    struct banquet_search banquets;
    struct season_tally season;
};

/* The shared folder must be listed whole, and serves one maker at a time.
 * Neither it nor `own_dailies`, which history.h gives, is copied. */
void maker_begin(struct board_maker *maker, struct shared *shared,
                 const struct board *own_dailies, struct board_request request);
/* Call this until `done` is set. After a fault the board may lack some rows. */
bool maker_continue(struct board_maker *maker, struct fault *fault);
/* Moves the finished board to the caller, who frees it. */
struct board maker_take_board(struct board_maker *maker);
void maker_free(struct board_maker *maker);

/* Does all of that at once. The caller frees `board`, even after a fault. */
bool maker_make(struct shared *shared, const struct board *own_dailies,
                struct board_request request, struct board *board,
                struct fault *fault);

#endif
