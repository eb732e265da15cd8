#include "term/buffer.h"

#include <stdlib.h>
#include <string.h>

#include "base/text.h"

void
buffer_add(struct buffer *buffer, const char *bytes, size_t length)
{
    if (length == 0)
        return;
    if (buffer->length + length > buffer->capacity) {
        size_t capacity = 2 * (buffer->length + length);
        char *grown = realloc(buffer->bytes, capacity);

        if (grown == NULL) {
            buffer->failed = true;
            return;
        }
        buffer->bytes = grown;
        buffer->capacity = capacity;
    }
    memcpy(buffer->bytes + buffer->length, bytes, length);
    buffer->length += length;
}

void
buffer_add_text(struct buffer *buffer, const char *text)
{
    buffer_add(buffer, text, strlen(text));
}

void
buffer_add_move(struct buffer *buffer, int col, int row)
{
    buffer_add_text(buffer, sentence("\033[%d;%dH", row + 1, col + 1).text);
}

void
buffer_drop_front(struct buffer *buffer, size_t length)
{
    buffer->length -= length;
    memmove(buffer->bytes, buffer->bytes + length, buffer->length);
}

void
buffer_free(struct buffer *buffer)
{
    free(buffer->bytes);
    *buffer = (struct buffer){0};
}
