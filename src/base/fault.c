#include "base/fault.h"

#include <errno.h>
#include <string.h>

#include "base/text.h"
#include "base/translate.h"

bool
fault_set(struct fault *fault, const char *format, ...)
{
    struct fault wider = {""}; /* the arguments may point into the old text */
    va_list arguments;

    va_start(arguments, format);
    text_append_list(wider.text, sizeof wider.text, format, arguments);
    va_end(arguments);
    *fault = wider;
    return false;
}

const char *
fault_cause(int error)
{
    static const struct {
        int error;
        const char *text;
    } causes[] = {
        {EACCES, N_("Permission denied")},
        {EDQUOT, N_("Disk quota exceeded")},
        {EEXIST, N_("File exists")},
        {EFBIG, N_("File too large")},
        {EINVAL, N_("Invalid argument")},
        {EIO, N_("Input/output error")},
        {EISDIR, N_("Is a directory")},
        {ELOOP, N_("Too many levels of symbolic links")},
        {EMFILE, N_("Too many open files")},
        {ENAMETOOLONG, N_("File name too long")},
        {ENOENT, N_("No such file or directory")},
        {ENOMEM, N_("Cannot allocate memory")},
        {ENOSPC, N_("No space left on device")},
        {ENOTDIR, N_("Not a directory")},
        {EPERM, N_("Operation not permitted")},
        {EPIPE, N_("Broken pipe")},
        {EROFS, N_("Read-only file system")},
    };

    for (int i = 0; i < COUNT(causes); i++)
        if (causes[i].error == error)
            return _(causes[i].text);
    return strerror(error);
}
