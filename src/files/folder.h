/* Opening, listing and removing folders. */
#ifndef FILES_FOLDER_H
#define FILES_FOLDER_H

#include <dirent.h>

#define FOLDER_PATH_SIZE 1024

/* Returns a descriptor, or -1 with errno set. */
int folder_open(const char *path);
/* The same for a name in another folder. It follows no link. */
int folder_open_in(int parent, const char *name);
/* NULL with errno set if it fails. The caller closes it with closedir(). */
DIR *folder_list(int folder);
/*
 * The next name that does not start with a dot, or NULL. On the way it removes
 * our own half-written files, which a killed game leaves behind.
 */
const struct dirent *folder_next(DIR *listing);
/* Calls `visit` with each such name until it returns an errno, and returns that
 * or 0. */
int folder_each(int folder, int (*visit)(const char *name, void *context),
                void *context);
/* With the files in it. Returns 0, or the errno of what went wrong. */
int folder_remove_in(int parent, const char *name);

#endif
