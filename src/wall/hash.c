#include "wall/hash.h"

#include <sha2.h>
#include <string.h>

#include "formats/digits.h"

uint64_t
hash_of_text(const char *text)
{
    char digest[SHA256_DIGEST_STRING_LENGTH];
    uint64_t hash;

    SHA256Data((const uint8_t *)text, strlen(text), digest);
    hash_parse(text_start(digest, 2 * sizeof hash).text, &hash);
    return hash;
}
