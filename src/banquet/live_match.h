/*
 * One match at a table, as one process follows it. The scores come from the
 * seat files alone. The clock only says how long to wait for each arrow.
 */
#ifndef BANQUET_LIVE_MATCH_H
#define BANQUET_LIVE_MATCH_H

#include "banquet/agreement.h"
#include "banquet/presence.h"
#include "rules/record.h"

#define ARROW_CLOCK SECONDS(20)       /* the time allowed for an arrow */
#define THROW_AGAIN_CLOCK SECONDS(10) /* added when an arrow is given back */
#define LEAD_IN SECONDS(2)            /* the pause before the first arrow */
/* The pause after everyone has thrown an arrow, to watch the arrows land. */
#define LINGER SECONDS(3)

struct live_match {
    struct start start;
    struct record record; /* holds the attempts seen so far */
    struct match match;   /* scores them; each seat goes at its own pace */
    int own_seat;         /* NO_SEAT for a watcher */
    int arrow;            /* the current arrow, from 0; ARROWS after the last */
    nanos arrow_began, moves_on_at;
    nanos last_progress; /* when another person last threw or moved on */

    bool waited_for[MOST_SEATS];
    bool is_invalid[MOST_SEATS];       /* it had a changed or bad attempt */
    int timed_out_at[MOST_SEATS];      /* attempts made when time ran out */
    int64_t screen_at[MOST_SEATS];     /* the seat file's highest `arrow` */
    int64_t stalled_at[MOST_SEATS];    /* the seat file's `stalled` */
    struct seat bot_plans[MOST_SEATS]; /* a computer player's whole match */

    bool catching_up; /* we watch, or have not thrown since coming back */
    int prompt_from;  /* our attempts from this index on took 10 s at most */
    int64_t came_back_at, seen_at[MOST_SEATS][MOST_ATTEMPTS]; /* Unix times */
};

/* The roster must have confirmed the start. */
void live_match_begin(struct live_match *game, const struct start *start,
                      const struct roster *roster, struct presence *own,
                      struct clocks clocks);
/* Takes the others' new attempts, and moves to the next arrow when it is time.
 * It may add passes to our seat file, which the caller must then write. While
 * our power meter runs (`charging`), our arrow gets a little longer. */
void live_match_follow(struct live_match *game, const struct roster *roster,
                       struct presence *own, bool charging,
                       struct clocks clocks);
/* Restarts the arrow's clock for a player who was suspended or cut off. */
void live_match_come_back(struct live_match *game, struct clocks clocks);
bool live_match_awaits_own_throw(const struct live_match *game, nanos now);
/* Adds our attempt and writes the seat file, if the match awaits a throw. */
void live_match_throw(struct live_match *game, struct presence *own,
                      struct attempt attempt, struct clocks clocks);
nanos live_match_time_is_up_at(const struct live_match *game, int seat);
/* Whether someone a little behind us is still throwing their last arrows. */
bool live_match_has_stragglers(const struct live_match *game,
                               const struct roster *roster,
                               struct clocks clocks);
/* Whether the ending leaves out attempts that an honest one would count. */
bool live_match_disputes(const struct live_match *game,
                         const struct ending *ending, nanos now);
/* The ending that counts every attempt that we have seen. */
struct ending live_match_seen(const struct live_match *game);
/* Whether we have seen every person's twelve arrows, all within `ending`. */
bool live_match_is_whole(const struct live_match *game,
                         const struct ending *ending);
/* The finished record: the attempts that the ending counts, a pass for each
 * arrow that remains, and all the throws of the computer players. */
struct record live_match_result(const struct live_match *game,
                                const struct ending *ending);

#endif
