/* Opening, listing and removing folders. */
#ifndef FILES_FOLDER_H
#define FILES_FOLDER_H

#include <dirent.h>

#define FOLDER_PATH_SIZE 1024

/* Returns a descriptor, or -1 with errno set. */
int folder_open(const char *path);
/* Opens a folder inside an open one, without following a symbolic link. */
int folder_open_in(int parent, const char *name);
/* Returns a listing to close with closedir(), or NULL with errno set. */
DIR *folder_list(int folder);
/* Returns the next entry that does not start with a dot, or NULL. On the way it
 * removes our own stale temporary files, which a killed game leaves behind. */
const struct dirent *folder_next(DIR *listing);
/* Calls `visit` with each name that folder_next() gives. It stops at the first
 * errno that `visit` returns, and returns that errno, or 0. */
int folder_each(int folder, int (*visit)(const char *name, void *context),
                void *context);
/* Removes a folder and the files in it. Returns 0 or an errno. */
int folder_remove_in(int parent, const char *name);

#endif
