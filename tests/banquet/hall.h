/* People at one table, on a made-up clock, with their folder in memory. */
#ifndef TESTS_HALL_H
#define TESTS_HALL_H

#include "banquet/table.h"
#include "rules/rng.h"
#include "support/support.h"

#define LABEL "Plum"
#define TICK MILLISECONDS(250)
#define FIRST_UID 1000
#define MOST_WINDOWS 32
#define EVERYONE (-1)

/* One process. */
struct window {
    struct banquet_table table;
    struct identity identity;
    bool is_open, charging;
    nanos stopped_until, time_lost;
    int seconds_ahead; /* of its wall clock */
    nanos delay; /* into each arrow's clock that hall_run() throws; or NEVER */
};

extern struct hall {
    nanos now;
    int64_t uid;    /* of whoever is using the folder */
    nanos lateness; /* at most, of what one account sees of another's */
    /* Writing fails for this account, for EVERYONE, or with 0 for nobody. */
    int64_t full_for;
    struct rng rng;
    struct window windows[MOST_WINDOWS];
} hall;

/* folder.c, which also stands in for banquet/live_folder.c. */
void folder_empty(void);
int folder_count(int64_t uid);

void hall_begin(uint64_t seed, nanos lateness);
int64_t hall_unix_time(void);
struct window *window_open(struct player player, const char *label,
                           bool watching);
/* Its clocks. What is then done in the folder is done by its account. */
struct clocks window_use(struct window *window);
void window_leave(struct window *window);
void window_drop_out(struct window *window);
void window_kill(struct window *window);
/* False if it is closed or stopped. */
bool window_poll(struct window *window);
struct attempt any_throw(void);
/* Everyone polls and throws, for that long. */
void hall_run(nanos time);

#define RUN_UNTIL(condition, limit)                                            \
    do {                                                                       \
        for (nanos until = hall.now + (limit); !(condition); hall_run(TICK))   \
            HOLDS(hall.now < until, "not in time: %s", #condition);            \
    } while (0)

bool seats_equal(const struct seat *a, const struct seat *b);

#endif
