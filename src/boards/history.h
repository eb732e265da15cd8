/*
 * What one player's own records add up to. However many there are, only a few
 * hundred are read at a time, newest first. An index (summary.h) has the rest.
 */
#ifndef BOARDS_HISTORY_H
#define BOARDS_HISTORY_H

#include "boards/board.h"
#include "boards/summary.h"

#define HISTORY_RECENT_DAILIES 64

struct history {
    const struct home *home;
    struct summary *summaries; /* oldest first */
    int stored;                /* the number of summaries */
    int unread;    /* until this is 0, the totals may leave games out */
    int unindexed; /* finished games read since the index was saved */

    /* The recent ranked dailies, and each league's best older one. */
    struct board dailies;
    int finished; /* a count of games */
    int best;     /* in any mode; timed games come first, then newer rules */
    int hit_percent;
};

/* Skips files that cannot be read, and those dated after today. */
void history_open(const struct home *home, int today, struct history *history);
void history_read_more(struct history *history);
/* Saves the index, if enough games were read since it was last saved. */
void history_keep_index(struct history *history);
void history_close(struct history *history);

/* Lists the finished games, newest first. Returns false if memory ran out. */
bool history_list(const struct history *history, int most, struct board *games);
/* Whether that day's first daily was finished. */
bool history_has_daily(const struct history *history, enum mode mode, int day);
/* Counts the days in a row with a daily, ending on `day`. If that day has none
 * yet, the run that ends on the day before still stands. */
int history_streak(const struct history *history, enum mode mode, int day);

#endif
