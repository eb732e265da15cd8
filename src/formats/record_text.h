/* A record as text. docs/records.md has the format. */
#ifndef FORMATS_RECORD_TEXT_H
#define FORMATS_RECORD_TEXT_H

#include <stddef.h>

#include "base/text.h"
#include "rules/record.h"

#define RECORD_MAGIC "touhu-record"
/* This is the newest format. A record is written in the oldest that fits.
 * Each _FOR_ gives the first format with a feature of rules/record.h. */
#define RECORD_VERSION 3
#define RECORD_VERSION_FOR_UNTIMED 2
#define RECORD_VERSION_FOR_PASSES 2
#define RECORD_VERSION_FOR_GHOST_NAMES 2
#define RECORD_VERSION_FOR_DOUBTS 3
/* Except at a banquet, a record seats the owner and then one opponent. */
#define RECORD_FORMAT_SEATS 2
/* Any record that we write fits in this many bytes. */
#define RECORD_TEXT_SIZE 8192

/* These words name a banquet's occupants; "" marks one who cannot attend. */
extern const char *const seat_words[OCCUPANTS];
extern const char *const doubt_words[DOUBTS];

/* Returns the record's `doubt` line with its newline, or "" if it has none. */
struct sentence record_doubt_line(const struct record *record);

/* Returns the length, or 0 if the format cannot express the record's seats. */
size_t record_format(const struct record *record, char text[RECORD_TEXT_SIZE]);

#endif
