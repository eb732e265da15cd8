/* Building a string in a buffer of fixed size. */
#ifndef BASE_TEXT_H
#define BASE_TEXT_H

#include <stddef.h>

#include "base/macros.h"

/* Adds to the string in `text`; what does not fit is dropped. */
void text_append(char *text, size_t size, const char *format, ...)
    PRINTF_LIKE(3, 4);

#endif
