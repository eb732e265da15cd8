/* What one process knows of its table. The functions are in table.h. */
#ifndef BANQUET_TABLE_STATE_H
#define BANQUET_TABLE_STATE_H

#include "banquet/live_match.h"

#define PATIENCE SECONDS(PATIENCE_SECONDS)

enum table_phase {
    TABLE_GATHERING, /* waiting for a match to start */
    TABLE_PLAYING,
    TABLE_TAKEN_OVER, /* a newer process of the same player has the seat */
};

/* What result_review() needs to know of the match that has just ended. */
struct last_match {
    bool needs_review; /* true until the next match begins */
    bool is_whole;     /* the end file counts every arrow of every player */
    bool won;
    struct presence own; /* our seat file in that match */
};

/* A time of type `nanos` is NEVER while it does not apply. */
struct banquet_table {
    enum table_phase phase;
    struct presence own;
    struct roster roster;
    struct live_match game;
    struct record result; /* of the last match */
    int results;          /* how many results there have been */
    nanos starts_by;      /* when the match starts even if some are not ready */
    nanos next_poll, next_roster;  /* when to poll, and to read the roster */
    int64_t last_poll, last_cheer; /* Unix times */

    struct record own_game;   /* the record that the player should save */
    int own_game_revision;    /* counts the changes to that record */
    bool own_game_is_resumed; /* an earlier process may have saved it too */

    int last_finished; /* the number of the last match that we finished */
    struct last_match last_match;
    bool resumed_seat;  /* our seat file carries on from an earlier one */
    bool is_returning;  /* the match may have begun while we were away */
    int bad_starts;     /* how many start files of this match we have skipped */
    int false_starters; /* accounts whose start file was never confirmed */
    int64_t false_starter[MOST_SEATS];
    /* When we began to wait for a start to be confirmed, for the end to be
     * confirmed, and for the players of a watched match to come back. */
    nanos unconfirmed_since, over_since, deserted_since;
};

#endif
