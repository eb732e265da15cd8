/* The boards as one player gets them, with or without a shared folder. */
#ifndef BOARDS_STANDINGS_H
#define BOARDS_STANDINGS_H

#include "boards/board_search.h"
#include "boards/history.h"

struct standings {
    const struct home *home;
    int today;
    struct history history;
    struct shared shared;
};

/* Usable even when it fails: the boards are then the player's own. The shared
 * names are still to be read. */
bool standings_begin(struct standings *standings, const struct home *home,
                     const char *shared_path, int today, struct fault *fault);
/* The same, and reads them all. */
bool standings_open(struct standings *standings, const struct home *home,
                    const char *shared_path, int today, struct fault *fault);
void standings_close(struct standings *standings);
bool standings_publish(struct standings *standings, struct fault *fault);
/* Takes the board of a search that is done, and adds the player's own game if
 * it could not be posted. */
bool standings_take_board(const struct standings *standings,
                          struct board_search *search, struct board *board);
/* A whole search, and that. */
bool standings_board(struct standings *standings, int day, int most,
                     struct board *board, struct fault *fault);
bool standings_record(const struct standings *standings, const struct row *row,
                      struct record *record, struct fault *fault);

#endif
