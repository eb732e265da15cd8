/* Noticing that a folder has gained or lost a file, without listing it. */
#ifndef FILES_FOLDER_WATCH_H
#define FILES_FOLDER_WATCH_H

#include <stdbool.h>
#include <stdint.h>
#include <time.h>

struct folder_watch {
    const char *path;
    /* An inotify descriptor, which is readable after a change, or else -1. */
    int descriptor;
    /* Whether `descriptor` reports every change, as it does on a local disk. If
     * not, the caller must poll folder_watch_read(), which checks the mtime. */
    bool hears_all;

    struct timespec modified; /* the folder's mtime at the last read */
    bool is_settling;         /* a new change could get that same mtime */
    int64_t modified_seen_at; /* the `now` when that mtime was first seen */
};

/* `exists` is true for a name that was added, and false for one removed. */
typedef void folder_change(const char *name, bool exists, void *context);

/* The path is not copied, so it must outlast the watch. `now` is in seconds, by
 * any clock, provided that every call uses the same one. */
struct folder_watch folder_watch_open(const char *path, int64_t now);
/* Calls `tell` for each name that was added or removed since the last call.
 * Returns false if changes may have been missed, and the caller must then list
 * the folder again. Without inotify it never calls `tell`, and a change only
 * makes it return false. */
bool folder_watch_read(struct folder_watch *watch, int64_t now,
                       folder_change *tell, void *context);
void folder_watch_close(struct folder_watch *watch);

#endif
