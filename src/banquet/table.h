/* One person's place at a table, from match to match. There is no leader:
 * everyone runs this alike. */
#ifndef BANQUET_TABLE_H
#define BANQUET_TABLE_H

#include "banquet/live_match.h"

#define READY_CLOCK SECONDS(30)
#define CHEER_SECONDS 2
#define MOST_SPOILERS 16

enum table_phase {
    TABLE_GATHERING,
    TABLE_PLAYING,
    TABLE_TAKEN_OVER, /* by a newer process of the same player */
};

struct banquet_table {
    enum table_phase phase;
    struct presence own;
    struct roll roll;
    struct live_match game;
    struct record result; /* of the last match */
    int results;          /* how many there have been */
    nanos starts_by;      /* without those who are not ready, or NEVER */
    nanos next_poll;

    nanos next_roll, over_since, doubted_since, deserted_since;
    int64_t last_poll, last_cheer; /* Unix times */
    int last_finished;
    struct start
        start;        /* the first that held, kept whatever is written later */
    nanos started_at; /* when we saw it, or NEVER */
    int spoilt_starts, spoilt_lots;
    int spoilers;
    int64_t spoiler[MOST_SPOILERS]; /* uids whose starts are passed over */
    bool is_returning;
};

/* For one that is all zero. The label is a valid name. */
bool table_join(struct banquet_table *table, const char *shared_path,
                const char *label, const struct identity *identity,
                bool watching, struct clocks clocks, struct fault *fault);
void table_leave(struct banquet_table *table, struct clocks clocks);
/* Call it at `next_poll`, or sooner. */
void table_poll(struct banquet_table *table, bool charging,
                struct clocks clocks);

/* Those who would be in the next match, in the order that they came. Returns
 * their count. */
int table_seated(const struct banquet_table *table, int64_t now,
                 const struct member *seated[MOST_SEATS]);
/* How many of the computer's players they would have with them. */
int table_bots(const struct member *const *seated, int people);
void table_say_ready(struct banquet_table *table, struct clocks clocks);
/* Once one is ready, never for fewer, since a start may rest on that. */
void table_ask_for_bots(struct banquet_table *table, int bots,
                        struct clocks clocks);
/* Any key shows that the player is back. */
void table_note_input(struct banquet_table *table, struct clocks clocks);
void table_throw(struct banquet_table *table, struct attempt attempt,
                 bool untimed, struct clocks clocks);
/* One that comes too soon after the last is dropped, here and by those who read
 * it. */
void table_cheer(struct banquet_table *table, int phrase, struct clocks clocks);
/* Someone whose cheer has not been heard yet, or NULL. */
const struct member *table_next_cheer(struct banquet_table *table, int64_t now);

#endif
