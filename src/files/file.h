/* Small files: read with a limit, and written whole or not at all. */
#ifndef FILES_FILE_H
#define FILES_FILE_H

#include <stddef.h>
#include <sys/stat.h>

#define FILE_NAME_SIZE 96
#define FILE_MOST_BYTES 65536
/* A file is written under such a name, and then renamed. */
#define TEMPORARY_PREFIX ".saving-"

struct file {
    struct stat status;
    size_t length;
    char text[FILE_MOST_BYTES + 1]; /* ends with a NUL */
};

enum placement {
    PLACE_OVER = 0,
    PLACE_NEW = 1, /* fails with EEXIST if the name is taken */
    /* Safe from a kill at once, but from a power cut only after file_sync_in().
     */
    PLACE_UNSYNCED = 2,
    /* A file that is replaced passes on its mode, owner and group. */
    PLACE_LIKE_OLD = 4,
};

/* These return 0, or the errno of what went wrong. */

/* A name that the user gave: a link or a pipe will do. */
int file_read(const char *path, struct file *file);
/* A link will do, but only to a plain file, so it never hangs. */
int file_read_plain(const char *path, struct file *file);
/* A name found in a folder: only a plain file will do, and it never hangs. */
int file_read_in(int folder, const char *name, struct file *file);
/* `placement` is one or more of those. The umask plays no part. */
int file_write_in(int folder, const char *name, const char *text, mode_t mode,
                  int placement);
int file_write_bytes_in(int folder, const char *name, const void *bytes,
                        size_t length, mode_t mode, int placement);
/* The file, and its name in the folder. */
int file_sync_in(int folder, const char *name);

#endif
