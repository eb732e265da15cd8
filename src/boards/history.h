/* The results and totals of one player's saved games. Results come from an
 * index file (summary.h) where possible, and other games are read in batches. A
 * daily is the match of the day, and only the first try at it is ranked. */
#ifndef BOARDS_HISTORY_H
#define BOARDS_HISTORY_H

#include "boards/board.h"
#include "boards/summary.h"
#include "home/totals.h"

#define HISTORY_RECENT_DAILIES 64

struct history {
    const struct home *home;
    struct summary *summaries; /* oldest first */
    int stored;                /* the number of summaries */
    int unread; /* games still to be read, which the totals below leave out */
    int unindexed; /* finished games read since the index was saved */

    /* The latest HISTORY_RECENT_DAILIES finished ranked dailies, newest first,
     * followed by the best older one of each league (rules/league.h). */
    struct board dailies;
    int finished; /* a count of games */
    /* The best score in any mode. Only comparable games count: those played
     * with the rising power meter if there are any, and of those the ones under
     * the newest rules. */
    int best;
    /* The share of arrows, in finished games, that were hits. */
    int hit_percent;
    struct totals totals; /* the ledger's, which knows of removed games too */
};

/* Reads the first batch of games. It skips damaged games, and any dated after
 * `today`, which is a day as in base/date.h. */
void history_open(const struct home *home, int today, struct history *history);
void history_read_more(struct history *history); /* reads the next batch */
/* Saves the index, if enough games were read since it was last saved. */
void history_keep_index(struct history *history);
void history_close(struct history *history);

/* Lists up to `most` finished games, newest first. Returns false if memory runs
 * out. */
bool history_list(const struct history *history, int most, struct board *games);
/* Whether the first try at that day's daily was finished, even if its file has
 * since been removed. Here and in history_streak(), a daily that is still
 * unread counts as finished. */
bool history_has_daily(const struct history *history, enum mode mode, int day);
/* Counts the days in a row with a finished daily. The count ends on `day` if
 * that day has one, and otherwise on the day before. */
int history_streak(const struct history *history, enum mode mode, int day);

#endif
