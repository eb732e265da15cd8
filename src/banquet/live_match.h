/* One live match, as this process follows it (see docs/banquet.md). All players
 * throw at once, arrow by arrow, and each lists their attempts in a file of
 * their own, their seat file. A seat is a player's number. An attempt is a
 * throw, or a pass for an arrow not thrown in time. "We" are the player or
 * watcher who runs this process. */
#ifndef BANQUET_LIVE_MATCH_H
#define BANQUET_LIVE_MATCH_H

#include "banquet/agreement.h"
#include "banquet/presence.h"
#include "rules/record.h"

#define ARROW_CLOCK SECONDS(20)       /* the time allowed for an arrow */
#define THROW_AGAIN_CLOCK SECONDS(10) /* added for an arrow thrown again */
#define LEAD_IN SECONDS(2)            /* the pause before the first arrow */
/* The pause after everyone has thrown an arrow, to watch the arrows land. */
#define LINGER SECONDS(3)

struct live_match {
    struct start start;
    struct record record; /* holds the attempts seen so far */
    struct match match;   /* the scores that those attempts give */
    int own_seat;         /* NO_SEAT for a watcher */
    int arrow;            /* the current arrow, from 0; ARROWS after the last */
    nanos arrow_began;
    nanos moves_on_at; /* when the next arrow begins; NEVER if not yet known */
    nanos last_progress; /* when another person last threw or began an arrow */

    /* These arrays have an item for each seat ("it"). */
    bool waited_for[MOST_SEATS]; /* the next arrow waits for its throw */
    bool is_invalid[MOST_SEATS]; /* its file had a changed or illegal attempt */
    /* How many attempts it had made when it last ran out of time, or -1. */
    int attempts_at_timeout[MOST_SEATS];
    /* These two copy `arrow` and `stalled` from its struct seat_file. */
    int64_t shown_arrow[MOST_SEATS], stalled_arrow[MOST_SEATS];
    struct seat bot_plans[MOST_SEATS]; /* all of a computer player's throws */
    /* The Unix time at which we first saw each attempt. */
    int64_t seen_at[MOST_SEATS][MOST_ATTEMPTS];

    bool catching_up; /* we may skip ahead to the arrow that others are on */
    /* Each of our attempts from this index on took at most 10 s, so we object
     * to an end file that leaves one out. */
    int prompt_from;
    int64_t came_back_at; /* the Unix time of live_match_come_back() */
};

/* Sets up `game` for the match that `start` describes. `own` is our seat file,
 * and any attempts already in it are kept. start_is_confirmed() must be true of
 * `start` and `roster`. */
void live_match_begin(struct live_match *game, const struct start *start,
                      const struct roster *roster, struct presence *own,
                      struct clocks clocks);
/* Takes the others' new attempts, and moves to the next arrow when it is time.
 * It may add passes to `own->seat_file`, which the caller must then write. If
 * our power meter is running (`charging`), we get 2 s more to throw. */
void live_match_follow(struct live_match *game, const struct roster *roster,
                       struct presence *own, bool charging,
                       struct clocks clocks);
/* Restarts the current arrow's time and sets `catching_up`, after we were
 * suspended or cut off. */
void live_match_come_back(struct live_match *game, struct clocks clocks);
bool live_match_awaits_own_throw(const struct live_match *game, nanos now);
/* Adds our attempt and writes the seat file, if the match awaits a throw. */
void live_match_throw(struct live_match *game, struct presence *own,
                      struct attempt attempt, struct clocks clocks);
/* Returns when the seat's time for the current arrow runs out. */
nanos live_match_time_is_up_at(const struct live_match *game, int seat);
/* Whether the end of the match must wait for someone who is still playing, and
 * is at most 3 arrows behind. It turns false once `last_progress` is 36 s
 * old. */
bool live_match_has_stragglers(const struct live_match *game,
                               const struct roster *roster,
                               struct clocks clocks);
/* An ending says how many of each player's attempts count (see agreement.h).
 * Returns whether this one omits attempts that its writer should have counted:
 * any that we saw over 10 s before it was written, or ours while we were
 * throwing promptly. docs/banquet.md has the exact rule. */
bool live_match_disputes(const struct live_match *game,
                         const struct ending *ending, nanos now);
/* Returns an ending that counts every attempt that we have seen. */
struct ending live_match_seen(const struct live_match *game);
/* Whether we have seen every person's every arrow, and `ending` counts them. */
bool live_match_is_whole(const struct live_match *game,
                         const struct ending *ending);
/* The finished record: the attempts that the ending counts, a pass for each
 * arrow that remains, and all the throws of the computer players. */
struct record live_match_result(const struct live_match *game,
                                const struct ending *ending);

#endif
