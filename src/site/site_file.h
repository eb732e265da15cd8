/* The admin's files in the shared folder. Anyone can put a file there, so one
 * counts only if root or the folder's owner owns it, and nobody else can write
 * it. All but the settings are tables: a first line that names the format, and
 * then lines of fields with tabs between them. */
#ifndef SITE_SITE_FILE_H
#define SITE_SITE_FILE_H

#include <stdint.h>
#include <stdio.h>
#include <sys/stat.h>

#include "base/fault.h"

#define SITE_FILE_MOST_FIELDS 16

struct site_table {
    const char *heading; /* the first line, with its newline */
    int fields;
    /* Takes one line. Returns false if it is damaged, or memory ran out. */
    bool (*take)(char *const *field, void *context);
};

enum site_file_state {
    SITE_FILE_ABSENT,
    SITE_FILE_COUNTS,
    SITE_FILE_LOOSE,  /* it is the admin's, but others may write it */
    SITE_FILE_FOREIGN /* someone else owns it, or it is of another type */
};

/* `folder` is a descriptor of the folder that holds it, and `type` is S_IFREG
 * or S_IFDIR. Nobody else can replace a file that counts, so it is safe to
 * open. */
enum site_file_state site_file_state(int folder, const char *name, mode_t type);
/* Fails for a loose file, and says how to mend it. */
bool site_file_check_mode(int folder, const char *name, mode_t type,
                          struct fault *fault);
/* Takes every sound line. A file that is missing or foreign is read as an empty
 * one. Returns false if any of it could not be read. */
bool site_file_read(int folder, const char *name,
                    const struct site_table *table, void *context,
                    struct fault *fault);
/* Replaces a file, whole or not at all, by what `print` writes. */
bool site_file_write(int folder, const char *name,
                     void (*print)(FILE *file, const void *context),
                     const void *context, struct fault *fault);

/* These read a field. They return false if it is no such number, or if it does
 * not fit in `size` bytes. */
bool field_number(const char *field, int64_t least, int64_t most,
                  int64_t *number);
bool field_text(const char *field, char *text, size_t size);

#endif
