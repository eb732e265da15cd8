#include "files/file.h"

#include <errno.h>
#include <fcntl.h>
#include <inttypes.h>
#include <stdio.h>
#include <string.h>
#include <unistd.h>

#include "base/entropy.h"

static int
read_all(int fd, struct file *file)
{
    ssize_t got = 1;

    if (file->status.st_size > FILE_MOST_BYTES)
        return EFBIG;
    for (file->length = 0; got > 0; file->length += (size_t)got) {
        if (file->length > FILE_MOST_BYTES)
            return EFBIG;
        got = read(fd, file->text + file->length,
                   sizeof file->text - file->length);
        if (got < 0)
            return errno;
    }
    file->text[file->length] = '\0';
    return 0;
}

static int
read_at(int folder, const char *name, int flags, struct file *file)
{
    int fd = openat(folder, name, O_RDONLY | O_NOCTTY | O_CLOEXEC | flags);
    int error;

    file->length = 0;
    file->text[0] = '\0';
    if (fd < 0)
        return errno;
    if (fstat(fd, &file->status) != 0)
        error = errno;
    else if ((flags & O_NONBLOCK) && !S_ISREG(file->status.st_mode))
        error = EINVAL;
    else
        error = read_all(fd, file);
    close(fd);
    return error;
}

int
file_read(const char *path, struct file *file)
{
    return read_at(AT_FDCWD, path, 0, file);
}

int
file_read_plain(const char *path, struct file *file)
{
    return read_at(AT_FDCWD, path, O_NONBLOCK, file);
}

int
file_read_in(int folder, const char *name, struct file *file)
{
    return read_at(folder, name, O_NOFOLLOW | O_NONBLOCK, file);
}

static int
write_all(int fd, const char *text, size_t left)
{
    while (left > 0) {
        ssize_t written = write(fd, text, left);

        if (written < 0)
            return errno;
        text += written;
        left -= (size_t)written;
    }
    return 0;
}

static int
sync_descriptor(int fd)
{
    return fsync(fd) == 0 || errno == EINVAL ? 0 : errno;
}

static int
give_to_folders_owner(int folder, int fd)
{
    struct stat status;

    if (geteuid() != 0 || fstat(folder, &status) != 0 || status.st_uid == 0)
        return 0;
    return fchown(fd, status.st_uid, status.st_gid) == 0 ? 0 : errno;
}

/* A private file that root saves in someone's home is given to that user. A
 * public file stays root's, since its owner shows who wrote it. A failure of
 * fchmod() is ignored, since some file systems have no modes. */
static int
set_access(int folder, int fd, const char *name, mode_t mode, int placement)
{
    struct stat old;

    if (!(placement & PLACE_LIKE_OLD) ||
        fstatat(folder, name, &old, AT_SYMLINK_NOFOLLOW) != 0 ||
        !S_ISREG(old.st_mode)) {
        fchmod(fd, mode);
        return !(mode & S_IROTH) || (placement & PLACE_FOR_OWNER)
                   ? give_to_folders_owner(folder, fd)
                   : 0;
    }
    /* If the group cannot be kept, ours must not be given its rights. */
    if (fchown(fd, geteuid() == 0 ? old.st_uid : (uid_t)-1, old.st_gid) != 0)
        old.st_mode &= ~(mode_t)S_IRWXG;
    fchmod(fd, old.st_mode & (S_IRWXU | S_IRWXG | S_IRWXO));
    return 0;
}

static int
place(int folder, const char *temporary, const char *name, int placement)
{
    struct stat own, taken;

    if (placement & PLACE_NEW) {
        if (linkat(folder, temporary, folder, name, 0) == 0)
            return 0;

        int error = errno;

        /* Over NFS, making a link can succeed and still report a failure. */
        if (fstatat(folder, name, &taken, AT_SYMLINK_NOFOLLOW) == 0)
            return fstatat(folder, temporary, &own, AT_SYMLINK_NOFOLLOW) == 0 &&
                           own.st_ino == taken.st_ino
                       ? 0
                       : EEXIST;
        /* Where there are no hard links, the check above has to be enough. */
        if (error == EEXIST)
            return EEXIST;
    }
    return renameat(folder, temporary, folder, name) == 0 ? 0 : errno;
}

int
file_write_in(int folder, const char *name, const char *text, mode_t mode,
              int placement)
{
    return file_write_bytes_in(folder, name, text, strlen(text), mode,
                               placement);
}

int
file_write_bytes_in(int folder, const char *name, const void *bytes,
                    size_t length, mode_t mode, int placement)
{
    char temporary[FILE_NAME_SIZE];
    uint64_t bits = 0;
    int error = entropy_read(&bits);

    if (error != 0)
        return error;
    snprintf(temporary, sizeof temporary, TEMPORARY_PREFIX "%lu-%016" PRIx64,
             (unsigned long)geteuid(), bits);

    int fd = openat(folder, temporary, O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC,
                    0600);

    if (fd < 0)
        return errno;
    error = write_all(fd, bytes, length);
    if (error == 0)
        error = set_access(folder, fd, name, mode, placement);
    if (error == 0 && !(placement & PLACE_UNSYNCED))
        error = sync_descriptor(fd);
    if (close(fd) != 0 && error == 0)
        error = errno;
    if (error == 0)
        error = place(folder, temporary, name, placement);
    unlinkat(folder, temporary, 0);
    /* A failure here is ignored, or the caller would write the file twice. */
    if (error == 0 && !(placement & PLACE_UNSYNCED))
        fsync(folder);
    return error;
}

int
file_sync_in(int folder, const char *name)
{
    int fd =
        openat(folder, name, O_RDONLY | O_NOFOLLOW | O_NONBLOCK | O_CLOEXEC);

    if (fd < 0)
        return errno;

    int error = sync_descriptor(fd);

    close(fd);
    return error != 0 ? error : sync_descriptor(folder);
}
