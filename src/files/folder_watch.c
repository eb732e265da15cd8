#include "files/folder_watch.h"

#include <string.h>
#include <sys/select.h>
#include <sys/stat.h>
#include <unistd.h>
#ifdef HAVE_SYS_INOTIFY_H
#include <sys/inotify.h>
#include <sys/statfs.h>
#endif

#include "base/macros.h"

/* Reads are limited, so that a flood of changes cannot hold up the game. */
#define MOST_READS 64
/* Some file systems keep times only to the second. */
#define SETTLING_SECONDS 2

#ifdef HAVE_SYS_INOTIFY_H
#define NAME_CAME (IN_CREATE | IN_MOVED_TO)
#define NAME_WENT (IN_DELETE | IN_MOVED_FROM)

/* inotify hears nothing of what another host does. */
static bool
is_on_local_disk(const char *path)
{
    static const uint32_t local_types[] = {
        0xef53,     /* ext2, ext3 and ext4 */
        0x58465342, /* XFS */
        0x9123683e, /* Btrfs */
        0x2fc12fc1, /* ZFS */
        0xf2f52010, /* F2FS */
        0x01021994, /* tmpfs */
        0x794c7630, /* overlayfs */
    };
    struct statfs status;

    if (statfs(path, &status) != 0)
        return false;
    for (int i = 0; i < COUNT(local_types); i++)
        if ((uint32_t)status.f_type == local_types[i])
            return true;
    return false;
}

static void
start_listening(struct folder_watch *watch)
{
    watch->descriptor = inotify_init1(IN_NONBLOCK | IN_CLOEXEC);
    if (watch->descriptor < 0 || watch->descriptor >= FD_SETSIZE ||
        inotify_add_watch(watch->descriptor, watch->path,
                          NAME_CAME | NAME_WENT | IN_MOVE_SELF |
                              IN_DELETE_SELF | IN_ONLYDIR) < 0)
        folder_watch_close(watch);
    else
        watch->hears_all = is_on_local_disk(watch->path);
}

/* Returns false if events were lost, or the folder was moved or removed. */
static bool
read_events(struct folder_watch *watch, folder_change *tell, void *context)
{
    char bytes[4096];
    struct inotify_event event;
    bool has_all = true;

    for (int reads = 0; reads < MOST_READS; reads++) {
        ssize_t length = read(watch->descriptor, bytes, sizeof bytes);

        if (length <= 0)
            return has_all;
        for (size_t at = 0; at < (size_t)length;
             at += sizeof event + event.len) {
            memcpy(&event, bytes + at, sizeof event);
            if (event.mask & (NAME_CAME | NAME_WENT)) {
                tell(bytes + at + sizeof event, (event.mask & NAME_CAME) != 0,
                     context);
            } else if (event.mask & IN_Q_OVERFLOW) {
                has_all = false;
            } else {
                folder_watch_close(watch);
                return false;
            }
        }
    }
    return false;
}
#endif

/* Two changes in quick succession can give the folder the same mtime. So each
 * new mtime is reported twice: at once, and again after SETTLING_SECONDS. */
static bool
has_new_time(struct folder_watch *watch, int64_t now)
{
    struct stat status;

    if (stat(watch->path, &status) != 0)
        return false;
    if (status.st_mtim.tv_sec != watch->modified.tv_sec ||
        status.st_mtim.tv_nsec != watch->modified.tv_nsec) {
        watch->modified = status.st_mtim;
        watch->modified_seen_at = now;
        watch->is_settling = true;
        return true;
    }
    if (!watch->is_settling ||
        (now >= watch->modified_seen_at &&
         now - watch->modified_seen_at < SETTLING_SECONDS))
        return false;
    watch->is_settling = false;
    return true;
}

struct folder_watch
folder_watch_open(const char *path, int64_t now)
{
    struct folder_watch watch = {path, .descriptor = -1};

#ifdef HAVE_SYS_INOTIFY_H
    start_listening(&watch);
#endif
    has_new_time(&watch, now);
    return watch;
}

bool
folder_watch_read(struct folder_watch *watch, int64_t now, folder_change *tell,
                  void *context)
{
    bool has_all = true;

#ifdef HAVE_SYS_INOTIFY_H
    has_all = watch->descriptor < 0 || read_events(watch, tell, context);
#else
    (void)tell, (void)context;
#endif
    return (watch->hears_all || !has_new_time(watch, now)) && has_all;
}

void
folder_watch_close(struct folder_watch *watch)
{
    if (watch->descriptor >= 0)
        close(watch->descriptor);
    watch->descriptor = -1;
    watch->hears_all = false;
}
