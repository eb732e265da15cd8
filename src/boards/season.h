/* A season is a calendar month. Its table ranks each league's players by the
 * sum of their best scores in its dailies. */
#ifndef BOARDS_SEASON_H
#define BOARDS_SEASON_H

#include "boards/board.h"

#define SEASON_COUNTED_DAILIES 20

/* It is empty when zeroed. */
struct season_tally {
    struct board bests;           /* each player's best daily in each league */
    struct season_scores *scores; /* one for each of those rows */
    int count;
    struct hashmap players; /* 1 + an index in both */
};

/* Adds one day's board. Returns false if memory ran out. */
bool season_add_day(struct season_tally *season, const struct board *day);
/* Returns the table, in order and with its places, and empties the season. The
 * caller frees the table. */
struct board season_take_table(struct season_tally *season);
void season_free(struct season_tally *season);

#endif
