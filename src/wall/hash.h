/* The hash that identifies challenges and contacts. The tests of pictures link
 * their own version instead. */
#ifndef WALL_HASH_H
#define WALL_HASH_H

#include <stdint.h>

/* Returns the first 64 bits of the text's SHA-256. Others may choose such a
 * text, so a weaker hash could be made to collide. */
uint64_t hash_of_text(const char *text);

#endif
