/* Reading and writing UTF-8 strings, whatever the locale is. */
#ifndef BASE_UTF8_H
#define BASE_UTF8_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>
#include <stdio.h>

#define UTF8_INVALID 0xfffdU

/* Reads one code point and moves past it. Bad bytes read as UTF8_INVALID. */
uint32_t utf8_next(const char **text);
/* Appends a code point to the string in a buffer of `size` bytes. Returns
 * false, and leaves the string unchanged, if it does not fit. */
bool utf8_append(char *text, size_t size, uint32_t code);
void utf8_drop_last(char *text); /* drops one code point, if any */
/* Drops the last character if the text was cut in the middle of it. */
void utf8_drop_unfinished(char *text);
/* Whether the code point is a combining accent from U+0300 to U+036F. */
static inline bool
utf8_is_accent(uint32_t code)
{
    return code >= 0x300 && code <= 0x36f;
}

bool utf8_is_ascii(const char *text);
/* Returns false for control codes, and for those that reorder or hide text. */
bool utf8_is_printable(uint32_t code);
/* Prints the text, with '?' for each code point that is not printable. */
void utf8_print_safely(FILE *file, const char *text);

#endif
