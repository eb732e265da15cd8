/* An error message, which is passed up to the caller that can show it. */
#ifndef BASE_FAULT_H
#define BASE_FAULT_H

#include <stdbool.h>

#include "base/macros.h"

struct fault {
    /* The text may quote the user, so print it with utf8_print_safely(). */
    char text[1024];
};

/* Returns false, so that a caller can write `return fault_set(...)`. */
bool fault_set(struct fault *fault, const char *format, ...) PRINTF_LIKE(2, 3);

/* Works like strerror(), but translates without needing an installed locale. */
const char *fault_cause(int error);

#endif
