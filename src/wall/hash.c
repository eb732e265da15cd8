#include "wall/hash.h"

#include <string.h>

#include "guests/sha256.h"

uint64_t
hash_of_text(const char *text)
{
    struct sha256 whole = sha256_of(text, strlen(text));
    uint64_t hash = 0;

    for (size_t i = 0; i < sizeof hash; i++)
        hash = hash << 8 | whole.bytes[i];
    return hash;
}
