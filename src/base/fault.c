#include "base/fault.h"

#include "base/text.h"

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
