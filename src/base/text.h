/* Building strings. What does not fit is dropped, by whole characters. */
#ifndef BASE_TEXT_H
#define BASE_TEXT_H

#include <stdarg.h>
#include <stdbool.h>
#include <stddef.h>

#include "base/macros.h"

/* Any short string that is passed by value. It holds a line of any screen. */
struct sentence {
    char text[256];
};

struct sentence sentence(const char *format, ...) PRINTF_LIKE(1, 2);
/* Copies at most `length` bytes of a text. It is quicker than sentence(). */
struct sentence text_start(const char *text, size_t length);
/* Copies the first 40 characters, for quoting a user's word in a message. */
struct sentence text_excerpt(const char *text);
/* Whether a space-separated list holds the word, in either letter case. */
bool text_has_word(const char *list, const char *word);

/* These two append to the string that is already in `text`. */
void text_append(char *text, size_t size, const char *format, ...)
    PRINTF_LIKE(3, 4);
void text_append_list(char *text, size_t size, const char *format,
                      va_list arguments) PRINTF_LIKE(3, 0);

#endif
