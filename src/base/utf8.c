#include "base/utf8.h"

#include <string.h>

#include "base/macros.h"

static bool
is_continuation(char byte)
{
    return ((unsigned char)byte & 0xc0) == 0x80;
}

uint32_t
utf8_next(const char **text)
{
    static const uint32_t least[] = {0, 0x80, 0x800, 0x10000};
    uint32_t code = (unsigned char)*(*text)++;
    int more = (code >= 0xc0) + (code >= 0xe0) + (code >= 0xf0);

    if (code < 0x80)
        return code;
    if (more == 0 || code > 0xf4)
        return UTF8_INVALID;
    code &= 0x3fU >> more;
    for (int i = 0; i < more; i++) {
        if (!is_continuation(**text))
            return UTF8_INVALID;
        code = code << 6 | ((unsigned char)*(*text)++ & 0x3fU);
    }
    if (code < least[more] || code > 0x10ffff ||
        (code >= 0xd800 && code <= 0xdfff))
        return UTF8_INVALID;
    return code;
}

bool
utf8_append(char *text, size_t size, uint32_t code)
{
    static const uint32_t lead[] = {0, 0xc0, 0xe0, 0xf0};
    int more = (code >= 0x80) + (code >= 0x800) + (code >= 0x10000);
    size_t used = strlen(text);

    if (used + (size_t)more + 2 > size)
        return false;
    text[used++] = (char)(lead[more] | code >> (6 * more));
    while (more-- > 0)
        text[used++] = (char)(0x80 | (code >> (6 * more) & 0x3f));
    text[used] = '\0';
    return true;
}

void
utf8_drop_last(char *text)
{
    size_t length = strlen(text);

    while (length > 0 && is_continuation(text[--length]))
        continue;
    text[length] = '\0';
}

void
utf8_drop_unfinished(char *text)
{
    size_t length = strlen(text);

    while (length > 0 && is_continuation(text[--length]))
        continue;

    const char *last = text + length;

    if (utf8_next(&last) == UTF8_INVALID)
        text[length] = '\0';
}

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
