#include "banquet/live.h"

#include <errno.h>
#include <fcntl.h>
#include <string.h>
#include <unistd.h>

#include "files/folder.h"

#define LIVE_FOLDER "live"

/* Its owner can remove any seat, so that must be someone who could anyway. */
static bool
is_trusted(int inner, int shared)
{
    struct stat own, outer;

    return fstat(inner, &own) == 0 && fstat(shared, &outer) == 0 &&
           (own.st_mode & S_ISVTX) &&
           (own.st_uid == 0 || own.st_uid == outer.st_uid);
}

bool
live_open(struct live *live, const char *shared_path, struct fault *fault)
{
    int shared = folder_open(shared_path);

    *live = (struct live){.folder = shared};
    if (shared < 0)
        return fault_set(fault, "%.700s: %s", shared_path, fault_cause(errno));

    int inner = folder_open_in(shared, LIVE_FOLDER);
    bool trusted = inner >= 0 && is_trusted(inner, shared);

    if (inner >= 0)
        close(trusted ? shared : inner);
    live->folder = trusted ? inner : shared;
    live->cache.path = trusted ? NULL : shared_path;
    return true;
}

void
live_close(struct live *live)
{
    if (live->folder >= 0)
        close(live->folder);
    live->folder = -1;
    name_cache_free(&live->cache);
}

void
live_list(struct live *live, const char *prefix, int64_t now,
          void (*visit)(const char *name, void *context), void *context)
{
    name_cache_update(&live->cache, live->folder, prefix, now);
    for (int i = 0; i < live->cache.count; i++)
        visit(live->cache.names[i].text, context);
}

static int
describe(const struct stat *status, struct live_file *file)
{
    *file = (struct live_file){
        status->st_uid, status->st_ctime,
        ((uint64_t)status->st_ctim.tv_nsec << 32 ^ (uint64_t)status->st_ctime) +
            (uint64_t)status->st_ino * LIVE_TEXT_SIZE +
            (uint64_t)status->st_size};
    return S_ISREG(status->st_mode) &&
                   !(status->st_mode & (S_IWGRP | S_IWOTH)) &&
                   status->st_size < LIVE_TEXT_SIZE
               ? 0
               : EINVAL;
}

int
live_look(const struct live *live, const char *name, struct live_file *file)
{
    struct stat status;

    return fstatat(live->folder, name, &status, AT_SYMLINK_NOFOLLOW) == 0
               ? describe(&status, file)
               : errno;
}

int
live_read(const struct live *live, const char *name, struct live_file *file,
          char text[LIVE_TEXT_SIZE])
{
    struct file whole;
    int error = file_read_in(live->folder, name, &whole);

    if (error == 0)
        error = whole.length < LIVE_TEXT_SIZE ? describe(&whole.status, file)
                                              : EINVAL;
    if (error == 0)
        memcpy(text, whole.text, whole.length + 1);
    return error;
}

int
live_write(const struct live *live, const char *name, const char *text)
{
    return file_write_in(live->folder, name, text, 0644,
                         PLACE_OVER | PLACE_UNSYNCED);
}

int
live_write_private(const struct live *live, const char *name, const char *text)
{
    return file_write_in(live->folder, name, text, 0600,
                         PLACE_OVER | PLACE_UNSYNCED);
}

int
live_claim(const struct live *live, const char *name, const char *text)
{
    return file_write_in(live->folder, name, text, 0644,
                         PLACE_NEW | PLACE_UNSYNCED);
}

int
live_touch(const struct live *live, const char *name)
{
    return utimensat(live->folder, name, NULL, AT_SYMLINK_NOFOLLOW) == 0
               ? 0
               : errno;
}

void
live_remove(const struct live *live, const char *name)
{
    unlinkat(live->folder, name, 0);
}
