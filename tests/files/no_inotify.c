#include "files/no_inotify.h"

#include "files/folder_watch.h"

bool inotify_is_used_up;

bool
inotify_hears(const char *folder)
{
    struct folder_watch watch = folder_watch_open(folder, 0);
    bool hears = watch.hears_all;

    folder_watch_close(&watch);
    return hears;
}

#ifdef HAVE_SYS_INOTIFY_H
#include <errno.h>
#include <sys/inotify.h>
#include <sys/syscall.h>
#include <unistd.h>

int
inotify_init1(int flags)
{
    if (!inotify_is_used_up)
        return (int)syscall(SYS_inotify_init1, flags);
    errno = EMFILE;
    return -1;
}
#endif
