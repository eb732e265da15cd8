/* UTF-8, whatever the locale says. */
#ifndef BASE_UTF8_H
#define BASE_UTF8_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>
#include <stdio.h>

#define UTF8_INVALID 0xfffdU

/* Reads one character and moves past it. Bad bytes read as UTF8_INVALID. */
uint32_t utf8_next(const char **text);
/* False, with the text unchanged, if the character does not fit. */
bool utf8_append(char *text, size_t size, uint32_t code);
void utf8_drop_last(char *text);
/* Drops the last character if the text was cut in the middle of it. */
void utf8_drop_unfinished(char *text);
/* One of the common marks that join the letter before them. */
static inline bool
utf8_is_accent(uint32_t code)
{
    return code >= 0x300 && code <= 0x36f;
}

/* False for controls, and for what steers or hides the text around it. */
bool utf8_is_printable(uint32_t code);
/* Prints '?' for whatever a terminal might obey instead of show. */
void utf8_print_safely(FILE *file, const char *text);

#endif
