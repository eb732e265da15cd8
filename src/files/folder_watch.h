/* Noticing that a folder has gained or lost a file, without listing it. */
#ifndef FILES_FOLDER_WATCH_H
#define FILES_FOLDER_WATCH_H

#include <stdbool.h>
#include <stdint.h>
#include <time.h>

struct folder_watch {
    const char *path;
    /* The descriptor is readable after a change. It is -1 without inotify. */
    int descriptor;
    /* Whether the descriptor reports every change, as it does on a local disk.
     * If not, the caller must keep calling folder_watch_read(). */
    bool hears_all;

    struct timespec modified; /* the folder's mtime at the last read */
    bool is_settling;         /* whether that mtime is too new to rely on */
    int64_t modified_seen_at; /* the `now` when that mtime was first seen */
};

typedef void folder_change(const char *name, bool exists, void *context);

/* The path must outlast the watch. `now` is in seconds, always by one clock. */
struct folder_watch folder_watch_open(const char *path, int64_t now);
/* Calls `tell` for the names that came or went since the last call. Returns
 * false if there may be others, which only a new listing would show. */
bool folder_watch_read(struct folder_watch *watch, int64_t now,
                       folder_change *tell, void *context);
void folder_watch_close(struct folder_watch *watch);

#endif
