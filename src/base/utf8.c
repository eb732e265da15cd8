#include "base/utf8.h"

#include <string.h>
#include <utf8proc.h>

#include "base/macros.h"

static bool
is_continuation(char byte)
{
    return ((unsigned char)byte & 0xc0) == 0x80;
}

uint32_t
utf8_next(const char **text)
{
    int32_t code;

    if ((unsigned char)**text < 0x80)
        return (unsigned char)*(*text)++;

    ssize_t length = utf8proc_iterate((const uint8_t *)*text,
                                      (ssize_t)strnlen(*text, 4), &code);

    if (length > 0) {
        *text += length;
        return (uint32_t)code;
    }
    while (is_continuation(*++*text))
        continue;
    return UTF8_INVALID;
}

bool
utf8_append(char *text, size_t size, uint32_t code)
{
    uint8_t bytes[4];
    size_t used = strlen(text),
           length = (size_t)utf8proc_encode_char((int32_t)code, bytes);

    if (used + length >= size)
        return false;
    memcpy(text + used, bytes, length);
    text[used + length] = '\0';
    return true;
}

static char *
last_code_point(char *text)
{
    size_t length = strlen(text);

    while (length > 0 && is_continuation(text[--length]))
        continue;
    return text + length;
}

void
utf8_drop_last(char *text)
{
    *last_code_point(text) = '\0';
}

void
utf8_drop_unfinished(char *text)
{
    const char *last = last_code_point(text);

    if (utf8_next(&last) == UTF8_INVALID)
        utf8_drop_last(text);
}

/* The list must not change, since it decides which texts a record may hold. */
bool
utf8_is_printable(uint32_t code)
{
    static const uint32_t unprintable[][2] = {
        {0x00, 0x1f},          {0x7f, 0x9f},     {0xad, 0xad},
        {0x61c, 0x61c},        {0x200b, 0x200f}, {0x2028, 0x202e},
        {0x2060, 0x206f},      {0xfeff, 0xfeff}, {0xfff0, 0xffff},
        {0xe0000, UINT32_MAX},
    };

    for (int i = 0; i < COUNT(unprintable) && code >= unprintable[i][0]; i++)
        if (code <= unprintable[i][1])
            return false;
    return true;
}

void
utf8_print_safely(FILE *file, const char *text)
{
    while (*text) {
        const char *start = text;

        if (utf8_is_printable(utf8_next(&text)))
            fwrite(start, 1, (size_t)(text - start), file);
        else
            fputc('?', file);
    }
}

bool
utf8_is_ascii(const char *text)
{
    while (*text != '\0' && (unsigned char)*text < 0x80)
        text++;
    return *text == '\0';
}
