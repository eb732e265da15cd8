/* Saving a file, such as the settings, that its owner also manages by hand. */
#ifndef FILES_USER_FILE_H
#define FILES_USER_FILE_H

#include "base/fault.h"

/*
 * Gives the file a new text, and keeps its mode, its owner and all links to it.
 * A missing file is created for its owner only, at the target if `path` is a
 * symbolic link. A read-only file is left alone, even by root.
 */
bool user_file_write(const char *path, const char *text, struct fault *fault);

#endif
