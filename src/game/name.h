/* A guest's name: any script, but nothing that could pose as something else. */
#ifndef GAME_NAME_H
#define GAME_NAME_H

#include <stdint.h>

#include "base/fault.h"

#define NAME_MOST_CHARACTERS 16
#define NAME_SIZE (4 * NAME_MOST_CHARACTERS + 1)

/* The verdict is the same in every locale. */
bool name_check(const char *name, struct fault *fault);
/* These two ignore the case of ASCII letters. The empty name hashes to 0. */
bool name_equal(const char *a, const char *b);
uint64_t name_hash(const char *name);

#endif
