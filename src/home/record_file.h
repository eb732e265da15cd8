/* Reads a record from a file. A fault reads "NAME:LINE: cause". */
#ifndef HOME_RECORD_FILE_H
#define HOME_RECORD_FILE_H

#include "files/file.h"
#include "formats/record_parse.h"

bool record_file_parse(const struct file *file, const char *name,
                       struct record *record, struct match *match,
                       struct fault *fault);
bool record_file_load(const char *path, struct record *record,
                      struct match *match, struct fault *fault);
bool trial_file_load(const char *path, struct trial *trial,
                     struct fault *fault);

#endif
