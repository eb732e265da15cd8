#include "home/trial_file.h"

#include <errno.h>

#include "base/translate.h"
#include "files/file.h"
#include "formats/trial_text.h"

bool
trial_file_load(const char *path, struct trial *trial, struct fault *fault)
{
    struct file file;
    int error = file_read(path, &file);

    if (error == EFBIG)
        return fault_set(
            fault, _("%.700s: over 64 KiB, too large to be a trial"), path);
    if (error != 0)
        return fault_set(fault, "%.700s: %s", path, fault_cause(error));
    return trial_parse(file.text, file.length, trial, fault) ||
           fault_set(fault, "%.700s:%s", path, fault->text);
}
