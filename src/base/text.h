/* Building strings. Text that does not fit its buffer is cut off. */
#ifndef BASE_TEXT_H
#define BASE_TEXT_H

#include <stdarg.h>
#include <stdbool.h>
#include <stddef.h>

#include "base/macros.h"

/* Any short string that is passed by value. The longest line on screen fits. */
struct sentence {
    char text[256];
};

/* Formats a string, as printf() does. */
struct sentence sentence(const char *format, ...) PRINTF_LIKE(1, 2);
/* Copies the first `length` bytes of a text, or all of a shorter one. */
struct sentence text_start(const char *text, size_t length);
/* Copies the first 40 code points, for quoting a user's word in a message. */
struct sentence text_excerpt(const char *text);
void text_drop_final_spaces(char *text);
/* Appends an item, after a comma unless it is the first. */
void text_add_to_list(struct sentence *list, const char *item);
/* Whether a space-separated list holds the word, in either letter case. */
bool text_has_word(const char *list, const char *word);

/* Both functions append to the string in `text`, a buffer of `size` bytes. The
 * second takes a va_list. Like sentence(), they never leave part of a UTF-8
 * character at the end. */
void text_append(char *text, size_t size, const char *format, ...)
    PRINTF_LIKE(3, 4);
void text_append_list(char *text, size_t size, const char *format,
                      va_list arguments) PRINTF_LIKE(3, 0);

#endif
