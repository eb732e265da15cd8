#include "base/fault.h"

#include <stdarg.h>
#include <stdio.h>

bool
fault_set(struct fault *fault, const char *format, ...)
{
    struct fault wider; /* the arguments may point into the old text */
    va_list arguments;

    va_start(arguments, format);
    vsnprintf(wider.text, sizeof wider.text, format, arguments);
    va_end(arguments);
    *fault = wider;
    return false;
}
