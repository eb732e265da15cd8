#include "site/site_file.h"

#include <errno.h>
#include <fcntl.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "base/translate.h"
#include "files/file.h"

enum site_file_state
site_file_state(int folder, const char *name, mode_t type)
{
    struct stat status, outer;

    if (fstatat(folder, name, &status, AT_SYMLINK_NOFOLLOW) != 0)
        return SITE_FILE_ABSENT;
    if ((status.st_mode & S_IFMT) != type ||
        (status.st_uid != 0 &&
         (fstat(folder, &outer) != 0 || status.st_uid != outer.st_uid)))
        return SITE_FILE_FOREIGN;
    return status.st_mode & (S_IWGRP | S_IWOTH) ? SITE_FILE_LOOSE
                                                : SITE_FILE_COUNTS;
}

bool
site_file_check_mode(int folder, const char *name, mode_t type,
                     struct fault *fault)
{
    return site_file_state(folder, name, type) != SITE_FILE_LOOSE ||
           fault_set(fault,
                     _("%s does not count, as others may write it: mend that "
                       "with chmod -R go-w"),
                     name);
}

static bool
take_line(char *line, const struct site_table *table, void *context)
{
    char *field[SITE_FILE_MOST_FIELDS], *end = strchr(line, '\n');
    int count = 0;

    if (end == NULL)
        return false;
    *end = '\0';
    while (line != NULL && count < table->fields)
        field[count++] = strsep(&line, "\t");
    return line == NULL && count == table->fields &&
           table->take(field, context);
}

/* Returns the number of the first line that could not be taken, or 0. */
static int
take_lines(FILE *file, const struct site_table *table, void *context)
{
    char *line = NULL;
    size_t size = 0;
    bool is_known =
        getline(&line, &size, file) > 0 && strcmp(line, table->heading) == 0;
    int number = 1, bad = !is_known;

    while (is_known && getline(&line, &size, file) > 0) {
        number++;
        if (!take_line(line, table, context) && bad == 0)
            bad = number;
    }
    free(line);
    return bad == 0 && !feof(file) ? number + 1 : bad;
}

bool
site_file_read(int folder, const char *name, const struct site_table *table,
               void *context, struct fault *fault)
{
    if (site_file_state(folder, name, S_IFREG) != SITE_FILE_COUNTS)
        return site_file_check_mode(folder, name, S_IFREG, fault);

    int fd =
        openat(folder, name, O_RDONLY | O_NOFOLLOW | O_NONBLOCK | O_CLOEXEC);
    FILE *file = fd >= 0 ? fdopen(fd, "r") : NULL;

    if (file == NULL) {
        fault_set(fault, "%s: %s", name, fault_cause(errno));
        if (fd >= 0)
            close(fd);
        return false;
    }

    int bad_line = take_lines(file, table, context);

    fclose(file);
    return bad_line == 0 ||
           fault_set(fault, _("%s:%d: damaged, or written by a newer touhu"),
                     name, bad_line);
}

bool
site_file_write(int folder, const char *name,
                void (*print)(FILE *file, const void *context),
                const void *context, struct fault *fault)
{
    char *text = NULL;
    size_t length = 0;
    FILE *file = open_memstream(&text, &length);

    if (file == NULL)
        return fault_set(fault, _("out of memory"));
    print(file, context);

    int error = ferror(file) ? ENOMEM : 0;

    if (fclose(file) != 0)
        error = ENOMEM;
    if (error == 0)
        error = file_write_in(folder, name, text, 0644,
                              PLACE_OVER | PLACE_FOR_OWNER);
    free(text);
    return error == 0 || fault_set(fault, "%s: %s", name, fault_cause(error));
}

bool
field_number(const char *field, int64_t least, int64_t most, int64_t *number)
{
    char *end;

    *number = strtoll(field, &end, 10);
    return end != field && *end == '\0' && *number >= least && *number <= most;
}

bool
field_text(const char *field, char *text, size_t size)
{
    size_t length = strlen(field);

    if (length >= size)
        return false;
    memcpy(text, field, length + 1);
    return true;
}
