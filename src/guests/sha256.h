/* SHA-256, from whichever header the system has it in. */
#ifndef GUESTS_SHA256_H
#define GUESTS_SHA256_H

#include <stddef.h>
#include <stdint.h>

#define SHA256_BYTES 32

struct sha256 {
    uint8_t bytes[SHA256_BYTES];
    char hex[2 * SHA256_BYTES + 1];
};

struct sha256 sha256_of(const void *data, size_t length);

#endif
