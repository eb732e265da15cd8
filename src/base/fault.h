/* An error message, which is passed up to the caller that can show it. */
#ifndef BASE_FAULT_H
#define BASE_FAULT_H

#include <stdbool.h>

#include "base/macros.h"

struct fault {
    /* It may quote unsafe user input, so print it with utf8_print_safely(). */
    char text[1024];
};

/* An argument for a caller that has no use for the message. */
#define IGNORE_FAULT (&(struct fault){""})

/* Formats the message. Always returns false, so that a function that fails can
 * end with `return fault_set(...)`. */
bool fault_set(struct fault *fault, const char *format, ...) PRINTF_LIKE(2, 3);

/* Like strerror(), but common errors are in the game's language, even if no
 * locale is installed. */
const char *fault_cause(int error);

#endif
