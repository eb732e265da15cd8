/* Writing a record (a stored game) as text. docs/records.md has the format. */
#ifndef FORMATS_RECORD_TEXT_H
#define FORMATS_RECORD_TEXT_H

#include <stddef.h>

#include "base/text.h"
#include "rules/record.h"

#define RECORD_MAGIC "touhu-record" /* the first word of the file */
#define RECORD_VERSION 4            /* the newest version of the format */
/* A record is written in the oldest version that has the features it uses: */
#define RECORD_VERSION_FOR_UNTIMED 2     /* a power set by hand */
#define RECORD_VERSION_FOR_PASSES 2      /* an arrow never thrown */
#define RECORD_VERSION_FOR_GHOST_NAMES 2 /* a replayed opponent's name */
#define RECORD_VERSION_FOR_DOUBTS 3      /* a live match's uncertain result */
#define RECORD_VERSION_FOR_STAGES 4      /* a stage of the Journey */
#define RECORD_VERSION_FOR_PRACTICE 4    /* a game that is never ranked */
#define RECORD_VERSION_FOR_OUTFITS 4     /* an earned robe or fletching */
#define RECORD_VERSION_FOR_CHALLENGES 4  /* a challenge, or an answer to one */
#define RECORD_VERSION_FOR_GHOST_SEATS 4 /* a replayed player at a banquet */
#define RECORD_VERSION_FOR_SITES                                               \
    4 /* a day, an account, a table or GUEST_MARK */
/* Games under older rules name no outfit and no account, so that old releases
 * read them, unless they are challenges or answers. */
#define OLDEST_RULES_WITH_EXTRAS 3
/* Except at a banquet (a live match), a record has at most this many players:
 * its owner, who stored it, and one other. */
#define RECORD_FORMAT_SEATS 2
/* Any record that record_format() writes fits in this many bytes. */
#define RECORD_TEXT_SIZE 8192

/* The word for each kind of player on a banquet's `seat` lines, or "" for a
 * kind that never plays at a banquet. */
extern const char *const seat_words[OCCUPANTS];
extern const char *const doubt_words[DOUBTS]; /* for the `doubt` line */

/* Returns the `doubt` line, which says why the result of a banquet (a live
 * match) is uncertain, with its newline, or "" if it is certain. */
struct sentence record_doubt_line(const struct record *record);

/* Returns the text's length, or 0 if the record has no owner or, outside a
 * banquet, has too many players or does not list the owner first. */
size_t record_format(const struct record *record, char text[RECORD_TEXT_SIZE]);

#endif
