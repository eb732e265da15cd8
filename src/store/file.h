/* Small files: read with a limit, and written whole or not at all. */
#ifndef STORE_FILE_H
#define STORE_FILE_H

#include <stdint.h>
#include <sys/stat.h>

#include "game/record.h"

#define FILE_NAME_SIZE 96
#define FOLDER_PATH_SIZE 1024

struct file {
    struct stat status;
    size_t length;
    char text[RECORD_MOST_BYTES + 1]; /* ends with a NUL */
};

enum placement { PLACE_NEW, PLACE_OVER };

/* Functions that return an int return 0, or the errno of what went wrong. */

/* A name that the user gave: a link or a pipe will do. */
int file_read(const char *path, struct file *file);
/* A name found in a folder: only a plain file will do, and it never hangs. */
int file_read_in(int folder, const char *name, struct file *file);
/* PLACE_NEW fails with EEXIST if the name is taken. The umask plays no part. */
int file_write_in(int folder, const char *name, const char *text, mode_t mode,
                  enum placement placement);
/* Parses what was read. A fault reads "NAME:LINE: cause". */
bool file_parse_record(const struct file *file, const char *name,
                       struct record *record, struct match *match,
                       struct fault *fault);
bool file_load_record(const char *path, struct record *record,
                      struct match *match, struct fault *fault);

/* Returns a descriptor, or -1 with errno set. */
int folder_open(const char *path);
/*
 * Calls `visit` with each name until it returns an error. On the way it
 * removes our own half-written files, which a killed game leaves behind.
 */
int folder_each(int folder, int (*visit)(const char *name, void *context),
                void *context);

/* Bits that nobody can guess. */
int file_random(uint64_t *bits);

#endif
