#include "files/user_file.h"

#include <errno.h>
#include <fcntl.h>
#include <libgen.h>
#include <limits.h>
#include <stdio.h>
#include <string.h>
#include <unistd.h>

#include "base/translate.h"
#include "files/file.h"
#include "files/folder.h"

#define MOST_LINKS 40

/* Finds where a chain of links ends, even if no file exists there yet. */
static int
follow_links(const char *path, char end[PATH_MAX])
{
    char target[PATH_MAX];

    snprintf(end, PATH_MAX, "%s", path);
    for (int links = 0; links < MOST_LINKS; links++) {
        ssize_t length = readlink(end, target, sizeof target);

        if (length <= 0)
            return 0;

        const char *slash = strrchr(end, '/');
        size_t kept =
            target[0] == '/' || slash == NULL ? 0 : (size_t)(slash + 1 - end);

        if (kept + (size_t)length >= PATH_MAX)
            return ENAMETOOLONG;
        memcpy(end + kept, target, (size_t)length);
        end[kept + (size_t)length] = '\0';
    }
    return ELOOP;
}

static int
replace(const char *path, const char *text)
{
    char folder_path[PATH_MAX], name[PATH_MAX];

    snprintf(folder_path, sizeof folder_path, "%s", path);
    snprintf(name, sizeof name, "%s", path);

    int folder = folder_open(dirname(folder_path));

    if (folder < 0)
        return errno;

    int error =
        file_write_in(folder, basename(name), text, 0600, PLACE_LIKE_OLD);

    close(folder);
    return error;
}

/* A short write to a regular file means that the disk is full. */
static int
write_at(int fd, const char *bytes, size_t length, off_t offset)
{
    ssize_t written = pwrite(fd, bytes, length, offset);

    return written < 0 ? errno : (size_t)written < length ? ENOSPC : 0;
}

/* The file grows first, so that a full disk leaves its old text whole. */
static int
write_in_place(const char *path, const char *text, off_t old_length)
{
    off_t length = (off_t)strlen(text);
    int fd = open(path, O_WRONLY | O_NOFOLLOW | O_NONBLOCK | O_CLOEXEC);
    int error = 0;

    if (fd < 0)
        return errno;
    if (length > old_length)
        error = write_at(fd, text + old_length, (size_t)(length - old_length),
                         old_length);
    if (error == 0)
        error = write_at(fd, text, (size_t)LESSER(length, old_length), 0);
    if (ftruncate(fd, error == 0 ? length : old_length) != 0 && error == 0)
        error = errno;
    if (close(fd) != 0 && error == 0)
        error = errno;
    return error;
}

/* Replacing a file is safer than writing into it. But that would break its hard
 * links, and it needs a writable folder and the right to keep the owner. */
static int
write_over(const char *path, const char *text, const struct stat *old)
{
    bool replaceable =
        old->st_nlink == 1 && (old->st_uid == geteuid() || geteuid() == 0);
    int error = replaceable ? replace(path, text) : EPERM;

    return error == EPERM || error == EACCES || error == EBUSY || error == EROFS
               ? write_in_place(path, text, old->st_size)
               : error;
}

bool
user_file_write(const char *path, const char *text, struct fault *fault)
{
    char end[PATH_MAX];
    struct stat old;
    int error = follow_links(path, end);

    if (error == 0 && stat(end, &old) != 0)
        error = errno == ENOENT ? replace(end, text) : errno;
    else if (error == 0 && (!(old.st_mode & S_IWUSR) || access(end, W_OK) != 0))
        return fault_set(fault, _("%.700s is read-only"), end);
    else if (error == 0)
        error = write_over(end, text, &old);
    return error == 0 ||
           fault_set(fault, "%.700s: %s", end, fault_cause(error));
}
