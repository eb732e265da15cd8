/* Bytes waiting to be written. */
#ifndef TERM_BUFFER_H
#define TERM_BUFFER_H

#include <stdbool.h>
#include <stddef.h>

/* All zero is an empty buffer. */
struct buffer {
    char *bytes;
    size_t length, capacity;
    bool failed; /* memory ran out, and something was dropped */
};

void buffer_add(struct buffer *buffer, const char *bytes, size_t length);
void buffer_add_text(struct buffer *buffer, const char *text);
void buffer_drop_front(struct buffer *buffer, size_t length);
void buffer_free(struct buffer *buffer);

#endif
