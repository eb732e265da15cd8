/* The boards as one player gets them, with or without a shared folder. */
#ifndef STORE_STANDINGS_H
#define STORE_STANDINGS_H

#include "store/shared.h"

struct standings {
    const struct home *home;
    int today;
    struct history history;
    struct shared shared;
};

/* Usable even when it fails: the boards are then the player's own. */
bool standings_open(struct standings *standings, const struct home *home,
                    const char *shared_path, int today, struct fault *fault);
void standings_close(struct standings *standings);
bool standings_publish(struct standings *standings, struct fault *fault);
/* As shared_board(). */
bool standings_board(struct standings *standings, int day, int most,
                     struct board *board, struct fault *fault);
bool standings_record(const struct standings *standings, const struct row *row,
                      struct record *record, struct fault *fault);

#endif
