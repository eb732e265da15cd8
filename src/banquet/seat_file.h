/* The text of a seat file, in which one person ("they" below) tells the others
 * about their part in one live match. docs/banquet.md lists its lines. A table
 * is a named group that plays such matches, and the lobby is the screen that
 * lists the tables. */
#ifndef BANQUET_SEAT_FILE_H
#define BANQUET_SEAT_FILE_H

#include "banquet/live_folder.h"
#include "base/name.h"
#include "rules/outfit.h"
#include "rules/tally.h"

#define CHEER_PHRASES 5 /* a cheer sends the table one of these set phrases */

struct seat_file {
    char table[NAME_SIZE]; /* the table's name; empty in the lobby */
    char guest[NAME_SIZE]; /* their name, if they share a Unix account */
    int64_t since;         /* when they came to the table, as a Unix time */
    int64_t bots;          /* how many computer players they ask for */
    int64_t wins;          /* at this table */
    int64_t arrow; /* the arrow on their screen, from 1; 0 before the match */
    /* The last arrow, from 1, that they got back because the screen froze. */
    int64_t stalled;
    int64_t cheers; /* how many times they have cheered */
    int64_t phrase; /* which phrase their last cheer was, from 0 */
    bool watching;  /* they came only to watch */
    bool untimed;   /* they have thrown without the timed power meter */
    bool left;      /* they have left this match */
    bool ready;     /* they want the match to start; this is never cleared */
    bool away;      /* they ran out of time, and have pressed no key since */
    bool done;      /* they have seen the match's result */
    bool disputes;  /* they say that the agreed result omits a fair attempt */
    /* Whether, at any time in this match, they could not write this file, or
     * their clock was more than MOST_SECONDS_AHEAD fast (see presence.h). */
    bool write_failed, clock_ahead;
    struct outfit outfit; /* what they claim to have earned */
    /* An attempt is a throw, or a pass for an arrow not thrown in time. */
    int attempts;
    struct attempt attempt[MOST_ATTEMPTS];
};

void seat_file_format(const struct seat_file *seat_file,
                      char text[LIVE_TEXT_SIZE]);
/* Returns false if the text is malformed. It skips lines with unknown words,
 * which a later version may have written. */
bool seat_file_parse(const char *text, struct seat_file *seat_file);

#endif
