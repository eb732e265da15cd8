/* Noticing that a folder has gained or lost a file. */
#ifndef STORE_FOLDER_WATCH_H
#define STORE_FOLDER_WATCH_H

#include <stdbool.h>
#include <sys/stat.h>

struct folder_watch {
    /* Readable after a change on this host; -1 where the system cannot tell us.
     */
    int descriptor;
    struct stat last;
};

struct folder_watch folder_watch_open(const char *path);
/* Since the last call. It also sees what the descriptor does not. */
bool folder_watch_changed(struct folder_watch *watch, const char *path);
void folder_watch_close(struct folder_watch *watch);

#endif
