/* The digits of codes and hashes. A code is in Crockford's base 32, which has
 * no letters that look alike, so that people can copy it. */
#ifndef FORMATS_DIGITS_H
#define FORMATS_DIGITS_H

#include <stdbool.h>
#include <stdint.h>

#include "base/text.h"

#define DIGIT_BITS 5
#define DIGIT_BASE (1 << DIGIT_BITS)
#define NOT_A_DIGIT (-1)

/* Returns the digit for the lowest DIGIT_BITS of the value. */
char digit_of(uint64_t value);
/* Accepts either case. O is read as 0, and I and L as 1. */
int digit_value(char digit);
/* Returns the code in a text that was typed or pasted, in capitals. It drops
 * any command before the code, and the spaces, line breaks and marks that a
 * chat program adds. Any other character that is no digit stays, as '?'. */
struct sentence digits_in(const char *typed);
/* Reads exactly 16 hexadecimal digits. */
bool hash_parse(const char *word, uint64_t *hash);

#endif
