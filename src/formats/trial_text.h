/* Reading and writing a trial (a puzzle), in a file of its own or within a
 * stored game. docs/trials.md has the format. */
#ifndef FORMATS_TRIAL_TEXT_H
#define FORMATS_TRIAL_TEXT_H

#include "rules/trial.h"

#define TRIAL_MAGIC "touhu-trial" /* the first word of the file */
#define TRIAL_VERSION 1
#define TRIAL_TEXT_SIZE 4096 /* any trial that the game writes fits in this */

/* For reading a trial line by line. Zero it, and point it at a zeroed trial. */
struct trial_reader {
    struct trial *trial;
    int seals; /* how many seals (the trial's awards) have been read */
    /* The line numbers of each seal, and of the last line about the rival (the
     * trial's opponent), for error messages. */
    int seal_line[SEALS], rival_line;
};

/* Adds a line to the trial, and may alter `line`. `number` is the line's number
 * in the file. */
bool trial_take_line(struct trial_reader *reader, struct line *line, int number,
                     struct fault *fault);
/* Checks, after the last line, that no required line is missing, that no seal
 * asks for more than the scene and the arrows allow, and that any rival has a
 * throw for each arrow. If an earlier line is to blame for a failure, that
 * line's number is stored in `*number`. */
bool trial_finish(struct trial_reader *reader, int *number,
                  struct fault *fault);
/* Parses a whole file. On failure, `fault` reads "LINE-NUMBER: cause". */
bool trial_parse(const char *text, size_t length, struct trial *trial,
                 struct fault *fault);
/* Appends the trial's lines to `text`, starting each with `prefix`. It leaves
 * out a file's first line, which gives the format's version. */
void trial_format(const struct trial *trial, const char *prefix, char *text,
                  size_t size);
/* Writes a whole file. */
void trial_format_file(const struct trial *trial, char text[TRIAL_TEXT_SIZE]);
/* A trial is identified by its text. */
bool trial_equal(const struct trial *a, const struct trial *b);

#endif
