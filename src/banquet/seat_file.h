/* What one person at a banquet tells the others: the text of their seat's file.
 */
#ifndef BANQUET_SEAT_FILE_H
#define BANQUET_SEAT_FILE_H

#include "banquet/live.h"
#include "base/name.h"
#include "rules/tally.h"

#define CHEER_PHRASES 5
#define LARGEST_SECRET ((INT64_C(1) << 56) - 1)

struct seat_file {
    char table[NAME_SIZE]; /* its label; empty in the lobby */
    char guest[NAME_SIZE];
    int64_t since;  /* when they came to the table, as a Unix time */
    int64_t pledge; /* the hash of their secret */
    int64_t bots;   /* how many of the computer's players they ask for */
    int64_t wins;
    int64_t
        arrow; /* that their screen has reached, from 1; 0 between matches */
    int64_t
        stalled; /* the last arrow, from 1, that a stall gave back to them */
    int64_t cheers, phrase;
    int64_t secret; /* their part of the seed; 0 until a start holds */
    bool watching;
    bool ready; /* never taken back, so that a start stays valid */
    bool untimed;
    bool away; /* they have missed a clock, and done nothing since */
    bool left;
    bool disputes; /* the end leaves out arrows that they threw in good time */
    bool done;     /* they have seen this match's result */
    /* What befell them in this match, which may put its result in doubt. */
    bool write_failed, clock_ahead;
    int attempts;
    struct attempt attempt[MOST_ATTEMPTS];
};

void seat_file_format(const struct seat_file *seat_file,
                      char text[LIVE_TEXT_SIZE]);
/* Words that it does not know are skipped, for the sake of later versions. */
bool seat_file_parse(const char *text, struct seat_file *seat_file);

#endif
