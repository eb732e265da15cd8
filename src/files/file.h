/* Reading small files, and writing them either whole or not at all. */
#ifndef FILES_FILE_H
#define FILES_FILE_H

#include <stddef.h>
#include <sys/stat.h>

#define FILE_NAME_SIZE 96
#define FILE_MOST_BYTES 65536 /* reading a longer file gives EFBIG */
/* A file is first written under a name with this prefix, and then renamed. */
#define TEMPORARY_PREFIX ".saving-"

struct file {
    struct stat status;
    size_t length;
    char text[FILE_MOST_BYTES + 1]; /* ends with a NUL */
};

enum placement {
    PLACE_OVER = 0, /* replaces any file of that name */
    PLACE_NEW = 1,  /* fails with EEXIST if the name is taken */
    /* Does not wait for the disk, so a power cut before file_sync_in() may
     * leave the file empty. */
    PLACE_UNSYNCED = 2,
    /* The new file takes the mode, owner and group of the one it replaces. */
    PLACE_LIKE_OLD = 4,
    /* If root writes the file, it is given to the folder's owner. */
    PLACE_FOR_OWNER = 8,
};

/* The functions below return 0, or the errno of what went wrong. */

/* Reads a path that the user gave, which may be a symbolic link or a pipe. */
int file_read(const char *path, struct file *file);
/* Reads a regular file, or a link to one. Anything else gives EINVAL. */
int file_read_plain(const char *path, struct file *file);
/* Reads a regular file, never a link. `folder` is a folder's descriptor. */
int file_read_in(int folder, const char *name, struct file *file);
/* `placement` combines the PLACE_ flags. The umask does not affect `mode`. If
 * root creates a file that others may not read, it is given to the folder's
 * owner. */
int file_write_in(int folder, const char *name, const char *text, mode_t mode,
                  int placement);
int file_write_bytes_in(int folder, const char *name, const void *bytes,
                        size_t length, mode_t mode, int placement);
/* Flushes to the disk both the file and its entry in the folder. */
int file_sync_in(int folder, const char *name);

#endif
