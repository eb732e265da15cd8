/* What one player's own records add up to. */
#ifndef STORE_HISTORY_H
#define STORE_HISTORY_H

#include "store/board.h"

struct history {
    struct board games; /* the finished ones, newest first */
    int best;           /* of the games in the first league that has any */
    int hit_percent;
};

/* Files that cannot be read are passed over. Free it with board_free(). */
void history_load(const struct home *home, int today, struct history *history);
/* The best ranked daily of one day or of ANY_DAY; NULL if there is none. */
const struct row *history_daily(const struct history *history, int day);
/*
 * The days in a row with a daily, ending on `day`. If that day has none yet,
 * the run that ends on the day before still stands.
 */
int history_streak(const struct history *history, int day);

struct streak {
    int days;
    bool has_today;
};

/* The same, from only the files that it needs. */
struct streak history_read_streak(const struct home *home, int today);

#endif
