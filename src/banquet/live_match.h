/*
 * One match at a table, as one process follows it. The scores are a function of
 * the seats' files. The clock only says how long to wait for each arrow.
 */
#ifndef BANQUET_LIVE_MATCH_H
#define BANQUET_LIVE_MATCH_H

#include "banquet/agreement.h"
#include "banquet/presence.h"
#include "rules/record.h"

#define ARROW_CLOCK SECONDS(20)
#define THROW_AGAIN_CLOCK SECONDS(10)
#define LEAD_IN SECONDS(2)
/* After the last throw of an arrow, to watch them all land. */
#define LINGER SECONDS(3)

struct live_match {
    struct start start;
    struct record record; /* with the attempts taken so far */
    struct match match;   /* the same, scored; each seat goes at its own pace */
    int own_seat;         /* NO_SEAT for a watcher */
    int arrow; /* that the table is at, from 0; ARROWS once it is over */
    nanos arrow_began, moves_on_at;

    bool waited_for[MOST_SEATS];
    int missed_at[MOST_SEATS]; /* its count of attempts when it last missed a
                                  clock */
    int64_t screen_at[MOST_SEATS];  /* the furthest arrow that it has shown */
    int64_t stalled_at[MOST_SEATS]; /* as in its note */
    nanos last_news;                /* of a person's throw or next arrow */
    bool rewrote[MOST_SEATS];       /* so nothing more of it is taken */
    struct seat bot_plans[MOST_SEATS];
    bool catching_up; /* since coming back, until the next throw */
    int prompt_from;  /* our attempts from this one on were in good time */
    /* Unix times, by which to judge an ending. */
    int64_t came_back_at, seen_at[MOST_SEATS][MOST_ATTEMPTS];
};

void live_match_begin(struct live_match *game, const struct start *start,
                      const struct roster *roster, struct presence *own,
                      struct clocks clocks);
/* Takes the others' new attempts, and moves on when it is time. A charge under
 * way may finish. Our passes go into the note, for the caller to write. */
void live_match_follow(struct live_match *game, const struct roster *roster,
                       struct presence *own, bool charging,
                       struct clocks clocks);
/* For a process that has been stopped. */
void live_match_come_back(struct live_match *game, struct clocks clocks);
bool live_match_awaits_own_throw(const struct live_match *game, nanos now);
/* Does nothing unless that is so. */
void live_match_throw(struct live_match *game, struct presence *own,
                      struct attempt attempt, struct clocks clocks);
nanos live_match_time_is_up_at(const struct live_match *game, int seat);
/* Whether someone's screen is a little behind ours, and still playing. To end
 * the match now would take their last arrows. */
bool live_match_has_stragglers(const struct live_match *game,
                               const struct roster *roster, int match,
                               struct clocks clocks);
/* Whether an ending leaves out attempts that it could not honestly have missed
 * or given up on. */
bool live_match_is_wronged_by(const struct live_match *game,
                              const struct ending *ending, nanos now);
/* An ending that counts every attempt that has been seen. */
struct ending live_match_seen(const struct live_match *game);
/* Whether all twelve arrows of every person have been seen, and are counted. */
bool live_match_is_whole(const struct live_match *game,
                         const struct ending *ending);
/* The finished record: the attempts that the ending counts, a pass for each
 * arrow that they leave, and all the throws of the computer's players. */
struct record live_match_result(const struct live_match *game,
                                const struct ending *ending);

#endif
