#include "store/folder.h"

#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <string.h>
#include <unistd.h>

#include "store/file.h"

#define STALE_SECONDS 3600

int
folder_open(const char *path)
{
    return open(path, O_RDONLY | O_DIRECTORY | O_CLOEXEC);
}

/* The folder's own time serves as the clock, and is the same on every host. */
static void
remove_if_stale(int folder, const char *name)
{
    struct stat own, other;

    if (fstat(folder, &own) == 0 &&
        fstatat(folder, name, &other, AT_SYMLINK_NOFOLLOW) == 0 &&
        other.st_uid == geteuid() &&
        other.st_mtime < own.st_mtime - STALE_SECONDS)
        unlinkat(folder, name, 0);
}

int
folder_each(int folder, int (*visit)(const char *name, void *context),
            void *context)
{
    int fd = openat(folder, ".", O_RDONLY | O_DIRECTORY | O_CLOEXEC), error = 0;
    DIR *listing = fd < 0 ? NULL : fdopendir(fd);
    const struct dirent *entry;

    if (listing == NULL) {
        error = errno;
        if (fd >= 0)
            close(fd);
        return error;
    }
    while (error == 0 && (entry = readdir(listing)) != NULL) {
        if (entry->d_name[0] != '.')
            error = visit(entry->d_name, context);
        else if (strncmp(entry->d_name, TEMPORARY_PREFIX,
                         strlen(TEMPORARY_PREFIX)) == 0)
            remove_if_stale(folder, entry->d_name);
    }
    closedir(listing);
    return error;
}
