#include "home/record_file.h"

#include <errno.h>

#include "base/translate.h"
#include "formats/trial_text.h"

bool
record_file_parse(const struct file *file, const char *name,
                  struct record *record, struct match *match,
                  struct fault *fault)
{
    return record_parse(file->text, file->length, record, match, fault) ||
           fault_set(fault, "%.700s:%s", name, fault->text);
}

static bool
read_whole(const char *path, bool is_trial, struct file *file,
           struct fault *fault)
{
    int error = file_read(path, file);

    if (error == EFBIG)
        return fault_set(
            fault,
            is_trial ? _("%.700s: over 64 KiB, too large to be a trial")
                     : _("%.700s: over 64 KiB, too large to be a record"),
            path);
    return error == 0 ||
           fault_set(fault, "%.700s: %s", path, fault_cause(error));
}

bool
record_file_load(const char *path, struct record *record, struct match *match,
                 struct fault *fault)
{
    struct file file;

    return read_whole(path, false, &file, fault) &&
           record_file_parse(&file, path, record, match, fault);
}

bool
trial_file_load(const char *path, struct trial *trial, struct fault *fault)
{
    struct file file;

    return read_whole(path, true, &file, fault) &&
           (trial_parse(file.text, file.length, trial, fault) ||
            fault_set(fault, "%.700s:%s", path, fault->text));
}
