#include "files/folder.h"

#include <errno.h>
#include <fcntl.h>
#include <string.h>
#include <unistd.h>

#include "files/file.h"

#define STALE_SECONDS 3600

int
folder_open(const char *path)
{
    return open(path, O_RDONLY | O_DIRECTORY | O_CLOEXEC);
}

int
folder_open_in(int parent, const char *name)
{
    return openat(parent, name,
                  O_RDONLY | O_DIRECTORY | O_NOFOLLOW | O_CLOEXEC);
}

int
folder_open_sticky_in(int parent, const char *name)
{
    int inner = folder_open_in(parent, name);
    struct stat own, outer;

    if (inner < 0 || (fstat(inner, &own) == 0 && fstat(parent, &outer) == 0 &&
                      (own.st_mode & S_ISVTX) &&
                      (own.st_uid == 0 || own.st_uid == outer.st_uid)))
        return inner;
    close(inner);
    return -1;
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

DIR *
folder_list(int folder)
{
    int fd = folder_open_in(folder, ".");
    DIR *listing = fd < 0 ? NULL : fdopendir(fd);

    if (listing == NULL && fd >= 0)
        close(fd);
    return listing;
}

/* On macOS, dirfd() is a macro that is not ISO C. */
#pragma GCC diagnostic push
#pragma GCC diagnostic ignored "-Wpedantic"
int
folder_of(DIR *listing)
{
    return dirfd(listing);
}
#pragma GCC diagnostic pop

const struct dirent *
folder_next(DIR *listing)
{
    const struct dirent *entry;

    while ((entry = readdir(listing)) != NULL && entry->d_name[0] == '.')
        if (strncmp(entry->d_name, TEMPORARY_PREFIX,
                    strlen(TEMPORARY_PREFIX)) == 0)
            remove_if_stale(folder_of(listing), entry->d_name);
    return entry;
}

int
folder_each(int folder, int (*visit)(const char *name, void *context),
            void *context)
{
    DIR *listing = folder_list(folder);
    const struct dirent *entry;
    int error = 0;

    if (listing == NULL)
        return errno;
    while (error == 0 && (entry = folder_next(listing)) != NULL)
        error = visit(entry->d_name, context);
    closedir(listing);
    return error;
}

int
folder_remove_in(int parent, const char *name)
{
    int folder = folder_open_in(parent, name);
    DIR *listing = folder < 0 ? NULL : folder_list(folder);
    const struct dirent *entry;

    while (listing != NULL && (entry = readdir(listing)) != NULL)
        unlinkat(folder, entry->d_name, 0);
    if (listing != NULL)
        closedir(listing);
    if (folder >= 0)
        close(folder);
    return unlinkat(parent, name, AT_REMOVEDIR) == 0 ? 0 : errno;
}
