#include "banquet/live_folder.h"

#include <errno.h>
#include <fcntl.h>
#include <string.h>
#include <unistd.h>

#include "files/folder.h"

bool
live_folder_open(struct live_folder *live, const char *shared_path,
                 struct fault *fault)
{
    int shared = folder_open(shared_path);

    *live = (struct live_folder){.fd = shared};
    if (shared < 0)
        return fault_set(fault, "%.700s: %s", shared_path, fault_cause(errno));

    int inner = folder_open_sticky_in(shared, LIVE_SUBFOLDER);

    if (inner >= 0)
        close(shared);
    live->fd = inner >= 0 ? inner : shared;
    live->listing.path = inner >= 0 ? NULL : shared_path;
    return true;
}

void
live_folder_close(struct live_folder *live)
{
    if (live->fd >= 0)
        close(live->fd);
    live->fd = -1;
    name_cache_free(&live->listing);
}

void
live_list(struct live_folder *live, const char *prefix, int64_t now)
{
    name_cache_update(&live->listing, live->fd, prefix, now);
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
live_stat(const struct live_folder *live, const char *name,
          struct live_file *file)
{
    struct stat status;

    return fstatat(live->fd, name, &status, AT_SYMLINK_NOFOLLOW) == 0
               ? describe(&status, file)
               : errno;
}

int
live_read(const struct live_folder *live, const char *name,
          struct live_file *file, char text[LIVE_TEXT_SIZE])
{
    struct file whole;
    int error = file_read_in(live->fd, name, &whole);

    if (error == 0)
        error = whole.length < LIVE_TEXT_SIZE ? describe(&whole.status, file)
                                              : EINVAL;
    if (error == 0)
        memcpy(text, whole.text, whole.length + 1);
    return error;
}

int
live_write(const struct live_folder *live, const char *name, const char *text)
{
    return file_write_in(live->fd, name, text, 0644,
                         PLACE_OVER | PLACE_UNSYNCED);
}

int
live_create(const struct live_folder *live, const char *name, const char *text)
{
    return file_write_in(live->fd, name, text, 0644,
                         PLACE_NEW | PLACE_UNSYNCED);
}

int
live_touch(const struct live_folder *live, const char *name)
{
    return utimensat(live->fd, name, NULL, AT_SYMLINK_NOFOLLOW) == 0 ? 0
                                                                     : errno;
}

void
live_remove(const struct live_folder *live, const char *name)
{
    unlinkat(live->fd, name, 0);
}
