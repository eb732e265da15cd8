/* Random bits from the operating system, which nobody can guess. */
#ifndef BASE_ENTROPY_H
#define BASE_ENTROPY_H

#include <stdint.h>

/* Returns 0, or the errno of what went wrong. */
int entropy_read(uint64_t *bits);

#endif
