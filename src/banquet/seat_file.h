/* The text of a seat file, in which one person tells the others about their
 * part in one match. Each field's name is also its word in the file. */
#ifndef BANQUET_SEAT_FILE_H
#define BANQUET_SEAT_FILE_H

#include "banquet/live_folder.h"
#include "base/name.h"
#include "rules/tally.h"

#define CHEER_PHRASES 5

struct seat_file {
    char table[NAME_SIZE]; /* the table's label; empty in the lobby */
    char guest[NAME_SIZE];
    int64_t since;   /* when they came to the table, as a Unix time */
    int64_t bots;    /* how many computer players they ask for */
    int64_t wins;    /* at this table */
    int64_t arrow;   /* the arrow on their screen, from 1; 0 before the match */
    int64_t stalled; /* the last arrow that a stalled link gave back, from 1 */
    int64_t cheers, phrase; /* a count, and the last cheer's phrase */
    bool watching, untimed, left;
    bool ready;    /* never taken back, since a start file may rely on it */
    bool away;     /* they ran out of time, and have pressed no key since */
    bool done;     /* they have seen the match's result */
    bool disputes; /* they find that the end file leaves out a fair attempt */
    bool write_failed, clock_ahead; /* at any time in this match */
    int attempts;
    struct attempt attempt[MOST_ATTEMPTS];
};

void seat_file_format(const struct seat_file *seat_file,
                      char text[LIVE_TEXT_SIZE]);
/* Skips lines with unknown words, which a later version may have written. */
bool seat_file_parse(const char *text, struct seat_file *seat_file);

#endif
