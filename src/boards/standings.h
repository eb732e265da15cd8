/* The boards as one player gets them, with or without a shared folder. */
#ifndef BOARDS_STANDINGS_H
#define BOARDS_STANDINGS_H

#include "boards/board_search.h"
#include "boards/history.h"

#define SHARED_KEPT_DAILIES 30 /* the latest, for each player and mode */

struct standings {
    const struct home *home;
    int today;
    struct history history;
    struct shared shared;
};

/* Opens the standings, but leaves the shared folder to be listed. If it fails,
 * they are still usable, with the player's own games only. */
bool standings_begin(struct standings *standings, const struct home *home,
                     const char *shared_path, int today, struct fault *fault);
/* Calls standings_begin(), and lists the whole shared folder. */
bool standings_open(struct standings *standings, const struct home *home,
                    const char *shared_path, int today, struct fault *fault);
void standings_close(struct standings *standings);
/* Copies the player's missing dailies to the shared folder, if there is one. */
bool standings_publish(struct standings *standings, struct fault *fault);
/* Takes a finished search's board, and adds the player's unposted games. */
bool standings_take_board(const struct standings *standings,
                          struct board_search *search, struct board *board);
/* Runs a whole search (see board_query), then standings_take_board(). */
bool standings_board(struct standings *standings, int day, int most,
                     struct board *board, struct fault *fault);
/* Loads the game that a row stands for. */
bool standings_record(const struct standings *standings, const struct row *row,
                      struct record *record, struct fault *fault);

#endif
