/* A guest's name: any script, but nothing that could pose as something else. */
#ifndef BASE_NAME_H
#define BASE_NAME_H

#include <stdint.h>

#include "base/fault.h"

#define NAME_MOST_CHARACTERS 16
#define NAME_SIZE (4 * NAME_MOST_CHARACTERS + 1)
/* It parts the words of a foreign name in Chinese, as in 玛丽·简. */
#define NAME_DOT 0xb7U

/* The verdict is the same in every locale. */
bool name_check(const char *name, struct fault *fault);
/* Sets the fault that names a character which no name may have. Always false.
 */
bool name_refuse_character(uint32_t code, struct fault *fault);
/* Keyboards differ in the apostrophe and the dot that they type. This gives the
 * one that a name keeps, and any other code point as it is. */
uint32_t name_usual_mark(uint32_t code);
/* These two ignore the case of ASCII letters. The empty name hashes to 0. */
bool name_equal(const char *a, const char *b);
uint64_t name_hash(const char *name);

#endif
