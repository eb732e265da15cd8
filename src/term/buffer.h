/* A growing queue of bytes that are waiting to be written. */
#ifndef TERM_BUFFER_H
#define TERM_BUFFER_H

#include <stdbool.h>
#include <stddef.h>

/* A zeroed buffer is empty and ready for use. */
struct buffer {
    char *bytes;
    size_t length, capacity;
    bool failed; /* memory ran out, so some added bytes were lost */
};

void buffer_add(struct buffer *buffer, const char *bytes, size_t length);
void buffer_add_text(struct buffer *buffer, const char *text);
/* Adds the sequence that moves the cursor to a cell, counted from 0. */
void buffer_add_move(struct buffer *buffer, int col, int row);
void buffer_drop_front(struct buffer *buffer, size_t length);
void buffer_free(struct buffer *buffer);

#endif
