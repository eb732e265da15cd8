/* Reads a record (a stored game) or a trial (a puzzle) from a file. On failure,
 * `fault` starts with the name of the file. `match` gets the result of
 * replaying the record's throws. */
#ifndef HOME_RECORD_FILE_H
#define HOME_RECORD_FILE_H

#include "files/file.h"
#include "formats/record_parse.h"

/* Parses a file that is already in memory. `name` is only for the fault. */
bool record_file_parse(const struct file *file, const char *name,
                       struct record *record, struct match *match,
                       struct fault *fault);
bool record_file_load(const char *path, struct record *record,
                      struct match *match, struct fault *fault);
bool trial_file_load(const char *path, struct trial *trial,
                     struct fault *fault);

#endif
