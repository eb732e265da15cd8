#include "store/folder_watch.h"

#include <unistd.h>
#ifdef HAVE_SYS_INOTIFY_H
#include <sys/inotify.h>
#endif

/* So that a flood of changes cannot hold us here. */
#define MOST_READS 64

struct folder_watch
folder_watch_open(const char *path)
{
    struct folder_watch watch = {.descriptor = -1};

#ifdef HAVE_SYS_INOTIFY_H
    watch.descriptor = inotify_init1(IN_NONBLOCK | IN_CLOEXEC);
    if (watch.descriptor >= 0 &&
        inotify_add_watch(watch.descriptor, path,
                          IN_CREATE | IN_MOVED_TO | IN_DELETE | IN_ONLYDIR) < 0)
        folder_watch_close(&watch);
#endif
    stat(path, &watch.last);
    return watch;
}

bool
folder_watch_changed(struct folder_watch *watch, const char *path)
{
    struct stat before = watch->last;
    char events[4096];
    int reads = 0;

    while (watch->descriptor >= 0 && reads < MOST_READS &&
           read(watch->descriptor, events, sizeof events) > 0)
        reads++;
    stat(path, &watch->last);
    return reads > 0 || watch->last.st_mtim.tv_sec != before.st_mtim.tv_sec ||
           watch->last.st_mtim.tv_nsec != before.st_mtim.tv_nsec;
}

void
folder_watch_close(struct folder_watch *watch)
{
    if (watch->descriptor >= 0)
        close(watch->descriptor);
    watch->descriptor = -1;
}
