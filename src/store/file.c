#include "store/file.h"

#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <inttypes.h>
#include <stdio.h>
#include <string.h>
#include <unistd.h>

#define TEMPORARY_PREFIX ".saving-"
#define STALE_SECONDS 3600

static int
read_all(int fd, struct file *file)
{
    ssize_t got = 1;

    if (file->status.st_size > RECORD_MOST_BYTES)
        return EFBIG;
    for (file->length = 0; got > 0; file->length += (size_t)got) {
        if (file->length > RECORD_MOST_BYTES)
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
read_at(int folder, const char *name, bool plain_only, struct file *file)
{
    int fd = openat(folder, name,
                    O_RDONLY | O_NOCTTY | O_CLOEXEC |
                        (plain_only ? O_NOFOLLOW | O_NONBLOCK : 0));
    int error;

    file->length = 0;
    file->text[0] = '\0';
    if (fd < 0)
        return errno;
    if (fstat(fd, &file->status) != 0)
        error = errno;
    else if (plain_only && !S_ISREG(file->status.st_mode))
        error = EINVAL;
    else
        error = read_all(fd, file);
    close(fd);
    return error;
}

int
file_read(const char *path, struct file *file)
{
    return read_at(AT_FDCWD, path, false, file);
}

int
file_read_in(int folder, const char *name, struct file *file)
{
    return read_at(folder, name, true, file);
}

static int
write_all(int fd, const char *text, mode_t mode)
{
    for (size_t left = strlen(text); left > 0;) {
        ssize_t written = write(fd, text, left);

        if (written < 0)
            return errno;
        text += written;
        left -= (size_t)written;
    }
    /* Some file systems have no modes to set, and that is no loss. */
    fchmod(fd, mode);
    return fsync(fd) == 0 || errno == EINVAL ? 0 : errno;
}

static int
place(int folder, const char *temporary, const char *name,
      enum placement placement)
{
    struct stat taken;

    if (placement == PLACE_NEW) {
        if (linkat(folder, temporary, folder, name, 0) == 0)
            return 0;
        /* Without hard links, looking first is the best that can be done. */
        if (errno == EEXIST ||
            fstatat(folder, name, &taken, AT_SYMLINK_NOFOLLOW) == 0)
            return EEXIST;
    }
    return renameat(folder, temporary, folder, name) == 0 ? 0 : errno;
}

int
file_write_in(int folder, const char *name, const char *text, mode_t mode,
              enum placement placement)
{
    char temporary[FILE_NAME_SIZE];
    uint64_t bits = 0;
    int error = file_random(&bits);

    if (error != 0)
        return error;
    snprintf(temporary, sizeof temporary, TEMPORARY_PREFIX "%lu-%016" PRIx64,
             (unsigned long)geteuid(), bits);

    int fd = openat(folder, temporary, O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC,
                    0600);

    if (fd < 0)
        return errno;
    error = write_all(fd, text, mode);
    if (close(fd) != 0 && error == 0)
        error = errno;
    if (error == 0)
        error = place(folder, temporary, name, placement);
    unlinkat(folder, temporary, 0);
    return error;
}

bool
file_parse_record(const struct file *file, const char *name,
                  struct record *record, struct match *match,
                  struct fault *fault)
{
    return record_parse(file->text, file->length, record, match, fault) ||
           fault_set(fault, "%.700s:%s", name, fault->text);
}

bool
file_load_record(const char *path, struct record *record, struct match *match,
                 struct fault *fault)
{
    struct file file;
    int error = file_read(path, &file);

    if (error == EFBIG)
        return fault_set(fault, "%.700s: over 64 KiB, too large to be a record",
                         path);
    if (error != 0)
        return fault_set(fault, "%.700s: %s", path, strerror(error));
    return file_parse_record(&file, path, record, match, fault);
}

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

int
file_random(uint64_t *bits)
{
    int fd = open("/dev/urandom", O_RDONLY | O_CLOEXEC);

    if (fd < 0)
        return errno;

    bool whole = read(fd, bits, sizeof *bits) == (ssize_t)sizeof *bits;

    close(fd);
    return whole ? 0 : EIO;
}
