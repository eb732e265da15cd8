/* Opening and listing folders. */
#ifndef STORE_FOLDER_H
#define STORE_FOLDER_H

#define FOLDER_PATH_SIZE 1024

/* Returns a descriptor, or -1 with errno set. */
int folder_open(const char *path);
/*
 * Calls `visit` with each name until it returns an errno, and returns that or
 * 0. On the way it removes our own half-written files, which a killed game
 * leaves behind.
 */
int folder_each(int folder, int (*visit)(const char *name, void *context),
                void *context);

#endif
