/* Saving a file that its owner also edits, links and protects by hand. */
#ifndef FILES_USER_FILE_H
#define FILES_USER_FILE_H

#include "base/fault.h"

/*
 * Gives the file a new text, and keeps its mode, its owner and all links to it.
 * A missing file is made private, at the end of the link if there is one. A
 * read-only file is left alone, even by root.
 */
bool user_file_write(const char *path, const char *text, struct fault *fault);

#endif
