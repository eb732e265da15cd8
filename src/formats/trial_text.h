/* Reading and writing a trial, in a file of its own or within a record.
 * docs/trials.md has the format. */
#ifndef FORMATS_TRIAL_TEXT_H
#define FORMATS_TRIAL_TEXT_H

#include "rules/trial.h"

#define TRIAL_MAGIC "touhu-trial"
#define TRIAL_VERSION 1

/* The caller zeroes the reader, and points it at a zeroed trial. */
struct trial_reader {
    struct trial *trial;
    int seals; /* how many of the trial's awards have been read */
    int seal_line[SEALS], rival_line; /* line numbers, for faults */
};

/* `number` is the line's number, which trial_finish() may need for a fault. */
bool trial_take_line(struct trial_reader *reader, struct line *line, int number,
                     struct fault *fault);
/* Checks the trial after its last line. If the fault lies on an earlier line,
 * it sets `number` to that line's. */
bool trial_finish(struct trial_reader *reader, int *number,
                  struct fault *fault);
/* Parses a whole file. A fault reads "LINE: cause". */
bool trial_parse(const char *text, size_t length, struct trial *trial,
                 struct fault *fault);
/* Appends the trial's lines, less the version line, each after the prefix. */
void trial_format(const struct trial *trial, const char *prefix, char *text,
                  size_t size);

#endif
