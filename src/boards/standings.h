/* The standings are the score boards that one player sees. They are made from
 * that player's saved games and, if it exists, from the shared folder, to which
 * all players post (copy) their dailies, the matches of the day. */
#ifndef BOARDS_STANDINGS_H
#define BOARDS_STANDINGS_H

#include "boards/board_maker.h"
#include "boards/history.h"

/* For each player and mode. It covers this season and the last. */
#define SHARED_KEPT_DAILIES 62
#define PLACES_COUNTED 100

/* How the player ranks in one league on one day. */
struct placing {
    int place;   /* from 1; 0 if past PLACES_COUNTED */
    int players; /* 0 if the player is not on that board */
};

struct standings {
    const struct home *home;
    int today;
    struct history history;
    struct shared shared;
};

/* Opens the standings. The caller must then call shared_list_more() until the
 * shared folder is listed. After a failure the standings must still be closed,
 * and can be used, but have only the player's own games. */
bool standings_begin(struct standings *standings, const struct home *home,
                     const char *shared_path, int today, struct fault *fault);
/* Calls standings_begin(), and lists the whole shared folder. */
bool standings_open(struct standings *standings, const struct home *home,
                    const char *shared_path, int today, struct fault *fault);
void standings_close(struct standings *standings);
/* Copies the player's latest SHARED_KEPT_DAILIES dailies (finished first tries
 * only), and their best of each league (rules/league.h), to the shared folder
 * if there is one. It removes their other dailies from that folder. */
bool standings_publish(struct standings *standings, struct fault *fault);
/* Makes a whole board at once. struct board_query explains `day` and `most`. */
bool standings_board(struct standings *standings, int day, int most,
                     struct board *board, struct fault *fault);
/* `own` is the row of one of the player's dailies. */
struct placing standings_placing(struct standings *standings,
                                 const struct row *own);
/* Loads the game that a row stands for. */
bool standings_record(const struct standings *standings, const struct row *row,
                      struct record *record, struct fault *fault);

#endif
