/* Bits that nobody can guess, from the system. */
#ifndef BASE_ENTROPY_H
#define BASE_ENTROPY_H

#include <stdint.h>

/* Returns 0, or the errno of what went wrong. */
int entropy_read(uint64_t *bits);

#endif
