/* A record from a file. A fault reads "NAME:LINE: cause". */
#ifndef STORE_RECORD_FILE_H
#define STORE_RECORD_FILE_H

#include "game/record_parse.h"
#include "store/file.h"

bool record_file_parse(const struct file *file, const char *name,
                       struct record *record, struct match *match,
                       struct fault *fault);
bool record_file_load(const char *path, struct record *record,
                      struct match *match, struct fault *fault);

#endif
