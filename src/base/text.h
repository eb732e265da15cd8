/* Building strings. What does not fit is dropped, by whole characters. */
#ifndef BASE_TEXT_H
#define BASE_TEXT_H

#include <stdarg.h>
#include <stddef.h>

#include "base/macros.h"

/* Room for a line of any screen, in any script. */
struct sentence {
    char text[256];
};

struct sentence sentence(const char *format, ...) PRINTF_LIKE(1, 2);
/* At most this many bytes of a text. It spares a frame the cost of printf. */
struct sentence text_start(const char *text, size_t length);
/* The first 40 characters, for quoting a user's word in a message. */
struct sentence text_excerpt(const char *text);

/* These add to the string in `text`. */
void text_append(char *text, size_t size, const char *format, ...)
    PRINTF_LIKE(3, 4);
void text_append_list(char *text, size_t size, const char *format,
                      va_list arguments) PRINTF_LIKE(3, 0);

#endif
