/* What one process knows of its table. */
#ifndef BANQUET_TABLE_STATE_H
#define BANQUET_TABLE_STATE_H

#include "banquet/live_match.h"

#define READY_CLOCK SECONDS(30)
/* How long a start or an ending may wait for the files that bear it out. */
#define PATIENCE SECONDS(PATIENCE_SECONDS)
#define MOST_SPOILERS 16

enum table_phase {
    TABLE_GATHERING,
    TABLE_PLAYING,
    TABLE_TAKEN_OVER, /* by a newer process of the same player */
};

/* What it takes to look again at a result, while the next match gathers. */
struct last_match {
    bool is_open_to_doubt;
    bool is_whole; /* the end counts every arrow of every player */
    bool won;
    struct live_name seat_name;
    struct seat_file seat_note;
};

struct banquet_table {
    enum table_phase phase;
    struct presence own;
    struct roster roster;
    struct live_match game;
    struct record result; /* of the last match */
    int results;          /* how many there have been */
    nanos starts_by;      /* without those who are not ready, or NEVER */
    nanos next_poll;
    /* The game for the player to keep, from their last arrow on. Its revision
     * rises whenever it changes, and is 0 before there is one. */
    struct record own_game;
    int own_game_revision;
    bool own_game_is_resumed; /* so an earlier process may have kept it too */

    nanos next_roster, over_since, doubted_since, deserted_since;
    int64_t last_poll, last_cheer; /* Unix times */
    int last_finished;
    struct last_match last_match;
    struct start
        start;        /* the first that held, kept whatever is written later */
    nanos started_at; /* when we saw it, or NEVER */
    int spoilt_starts, spoilt_lots;
    int spoilers;
    int64_t spoiler[MOST_SPOILERS]; /* uids whose starts are passed over */
    bool is_returning;
    bool resumed_seat; /* in this match, from an earlier process */
};

#endif
