/* Opening, listing and removing folders. */
#ifndef FILES_FOLDER_H
#define FILES_FOLDER_H

#include <dirent.h>

#define FOLDER_PATH_SIZE 1024

/* These two return a descriptor, or -1 with errno set. Every `folder` and
 * `parent` below is such a descriptor. */
int folder_open(const char *path);
int folder_open_in(int parent, const char *name); /* refuses a symbolic link */
/* Opens a subfolder that players share, or returns -1. It must be sticky. Its
 * owner can remove any file, so that must be root or the parent's owner, who
 * could do so anyway. */
int folder_open_sticky_in(int parent, const char *name);
/* Returns a listing to close with closedir(), or NULL with errno set. */
DIR *folder_list(int folder);
/* Returns the next entry whose name does not start with a dot, or NULL at the
 * end. It also deletes any temporary file (see file.h) that it passes, if the
 * file is this user's and over an hour older than the folder's last change. */
const struct dirent *folder_next(DIR *listing);
/* The folder that is being listed. It closes with the listing. */
int folder_of(DIR *listing);
/* Calls `visit` with each name that folder_next() gives, for as long as `visit`
 * returns 0. Returns 0, or the errno from `visit` or from the listing. */
int folder_each(int folder, int (*visit)(const char *name, void *context),
                void *context);
/* Removes a folder and the files in it. Returns 0 or an errno. */
int folder_remove_in(int parent, const char *name);

#endif
