/* What this process knows of its table, a named group of people who play live
 * matches. The functions are in table.h, and docs/banquet.md describes the
 * seat, start and end files. */
#ifndef BANQUET_TABLE_STATE_H
#define BANQUET_TABLE_STATE_H

#include "banquet/live_match.h"

/* How long we wait for a file that another player should have written. */
#define PATIENCE SECONDS(PATIENCE_SECONDS)

enum table_phase {
    TABLE_GATHERING, /* waiting for a match to start */
    TABLE_PLAYING,
    TABLE_TAKEN_OVER, /* a newer process of the same player has the seat */
};

/* What result_review() in result.h needs to know of the match that has just
 * ended, in case a player reports trouble that puts its result in doubt. */
struct last_match {
    bool needs_review; /* true from the match's end until the next begins */
    bool is_whole;     /* the end file counts every arrow of every player */
    bool won;          /* we won or tied for first, in a result not in doubt */
    struct presence own; /* our seat file in that match */
};

/* A time of type `nanos` is NEVER while no such event is awaited. */
struct banquet_table {
    enum table_phase phase;
    struct presence own;
    struct roster roster;
    struct live_match game;
    struct record result; /* of the last match */
    int results;          /* how many matches we have seen end */
    nanos starts_by;      /* when the match starts even if some are not ready */
    nanos next_poll, next_roster;  /* when to poll, and to read `roster` */
    int64_t last_poll, last_cheer; /* Unix times */

    struct record own_game;   /* the record that the player should save */
    int own_game_revision;    /* counts the changes to that record */
    bool own_game_is_resumed; /* an earlier process may have saved it too */

    int last_finished; /* the number of the last match that we finished */
    struct last_match last_match;
    bool resumed_seat; /* we took this seat over from our earlier process */
    bool is_returning; /* we rejoined or were suspended, so may be behind */
    int bad_starts;    /* how many invalid start files this match has had */
    /* The count and the uids of accounts whose start file listed someone who
     * was not ready. In this match, we do not wait for such an account's files
     * again. */
    int false_starters;
    int64_t false_starter[MOST_SEATS];
    /* These three say when a wait began. */
    nanos unconfirmed_since; /* for seat files to confirm the start file */
    nanos over_since;        /* for the attempts that the end file counts */
    nanos deserted_since;    /* as a watcher, for any player to come back */
};

#endif
