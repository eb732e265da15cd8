/* A record as text. docs/records.md has the format. */
#ifndef FORMATS_RECORD_TEXT_H
#define FORMATS_RECORD_TEXT_H

#include <stddef.h>

#include "base/text.h"
#include "rules/record.h"

#define RECORD_MAGIC "touhu-record"
/* The newest. A record is written in the oldest format that can hold it. */
#define RECORD_VERSION 3
#define RECORD_VERSION_FOR_UNTIMED 2
#define RECORD_VERSION_FOR_PASSES 2
#define RECORD_VERSION_FOR_GHOST_NAMES 2
#define RECORD_VERSION_FOR_DOUBTS 3
/* Any record but a banquet's has room for the owner, and after them one
 * opponent. */
#define RECORD_FORMAT_SEATS 2
/* Room for any record that we write. */
#define RECORD_TEXT_SIZE 8192

/* Who sits in a banquet's seat; empty for those who cannot. */
extern const char *const seat_words[OCCUPANTS];
extern const char *const doubt_words[DOUBTS];

/* The record's `doubt` line, with its newline; empty if it has no doubts. */
struct sentence record_doubt_line(const struct record *record);

/* Returns the length, or 0 if the format has no room for these seats. */
size_t record_format(const struct record *record, char text[RECORD_TEXT_SIZE]);

#endif
