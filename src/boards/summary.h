/*
 * The result of each game in a player's own folder, and the index that caches
 * them. An index that is missing or damaged is made again from the games'
 * files.
 */
#ifndef BOARDS_SUMMARY_H
#define BOARDS_SUMMARY_H

#include "home/home.h"

#define INDEX_FILE ".index"

enum summary_state {
    SUMMARY_UNREAD, /* the other fields, except `entry`, are not known yet */
    SUMMARY_DAMAGED,
    SUMMARY_UNFINISHED, /* or practice, which is never ranked or posted */
    SUMMARY_FINISHED
};

struct summary {
    struct home_entry entry;
    enum summary_state state;
    uint8_t rules;    /* the version of the rules */
    uint8_t untimed;  /* whether it was played without the timed power meter */
    uint8_t opponent; /* an enum occupant */
    uint8_t hits;     /* arrows that went in by the way called */
    uint8_t in_doubt; /* whether it is a live match with no agreed result */
    int score;
};

/* Fills in a summary by replaying the game that its entry names. If that cannot
 * be read, the state is SUMMARY_DAMAGED. */
void summary_read(const struct home *home, struct summary *summary);
/* Fills in those summaries that the index has. The caller sets each `entry`, in
 * the order that home_list() gives. */
void summary_index_load(const struct home *home, struct summary *summaries,
                        int count);
/* A failure is not reported, since the index can be made again. */
void summary_index_save(const struct home *home,
                        const struct summary *summaries, int count);

#endif
