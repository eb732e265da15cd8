/* A trial as text, in a file of its own or within a record. docs/trials.md has
 * the format. */
#ifndef FORMATS_TRIAL_TEXT_H
#define FORMATS_TRIAL_TEXT_H

#include "rules/trial.h"

#define TRIAL_MAGIC "touhu-trial"
#define TRIAL_VERSION 1

/* All zero but for the trial, which is all zero too. */
struct trial_reader {
    struct trial *trial;
    int seals;
    int seal_line[SEALS], rival_line;
};

/* `number` is the line's own, for a fault that is found later. */
bool trial_take_line(struct trial_reader *reader, struct line *line, int number,
                     struct fault *fault);
/* After the last line. It sets `number` if a fault lies on another. */
bool trial_finish(struct trial_reader *reader, int *number,
                  struct fault *fault);
/* A whole file. A fault reads "LINE: cause". */
bool trial_parse(const char *text, size_t length, struct trial *trial,
                 struct fault *fault);
/* Adds all but the first line to the text, each after the prefix. */
void trial_format(const struct trial *trial, const char *prefix, char *text,
                  size_t size);

#endif
