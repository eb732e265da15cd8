/* Why something failed, in words, on its way up to whoever can show it. */
#ifndef BASE_FAULT_H
#define BASE_FAULT_H

#include <stdbool.h>

#include "base/macros.h"

struct fault {
    char text[1024]; /* may quote the user: print it with utf8_print_safely */
};

/* Always false, so that a caller can `return fault_set(...)`. */
bool fault_set(struct fault *fault, const char *format, ...) PRINTF_LIKE(2, 3);

/* As strerror(), but translated: libc's own catalogues need a locale. */
const char *fault_cause(int error);

#endif
