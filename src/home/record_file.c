#include "home/record_file.h"

#include <errno.h>

#include "base/translate.h"

bool
record_file_parse(const struct file *file, const char *name,
                  struct record *record, struct match *match,
                  struct fault *fault)
{
    return record_parse(file->text, file->length, record, match, fault) ||
           fault_set(fault, "%.700s:%s", name, fault->text);
}

bool
record_file_load(const char *path, struct record *record, struct match *match,
                 struct fault *fault)
{
    struct file file;
    int error = file_read(path, &file);

    if (error == EFBIG)
        return fault_set(
            fault, _("%.700s: over 64 KiB, too large to be a record"), path);
    if (error != 0)
        return fault_set(fault, "%.700s: %s", path, fault_cause(error));
    return record_file_parse(&file, path, record, match, fault);
}
