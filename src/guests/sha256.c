#include "guests/sha256.h"

#include <stdio.h>
#include <sys/types.h>

/* FreeBSD and libmd have the first, and NetBSD the second. */
#ifdef HAVE_SHA256_H
#include <sha256.h>
#else
#include <sha2.h>
#endif

struct sha256
sha256_of(const void *data, size_t length)
{
    struct sha256 hash;
    SHA256_CTX context;

    SHA256_Init(&context);
    SHA256_Update(&context, data, length);
    SHA256_Final(hash.bytes, &context);
    for (size_t i = 0; i < SHA256_BYTES; i++)
        snprintf(hash.hex + 2 * i, sizeof "ff", "%02x", hash.bytes[i]);
    return hash;
}
