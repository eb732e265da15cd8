#include "game/lines.h"

#include <string.h>

#include "base/macros.h"

struct lines
lines_begin(const char *text, size_t length)
{
    return (struct lines){text, text + length, .separators = ""};
}

static bool
skip(struct lines *lines, const char *bytes)
{
    size_t length = strlen(bytes);

    if (lines->next == lines->end || *lines->next != *bytes ||
        (size_t)(lines->end - lines->next) < length ||
        memcmp(lines->next, bytes, length) != 0)
        return false;
    lines->next += length;
    return true;
}

static bool
skip_space(struct lines *lines)
{
    /* Space, tab, and the no-break, zero-width, CJK and byte-order spaces. */
    static const char *const spaces[] = {
        " ", "\t", "\302\240", "\342\200\213", "\343\200\200", "\357\273\277",
    };

    if (*lines->next != '\0' && strchr(lines->separators, *lines->next)) {
        lines->next++;
        return true;
    }
    for (int i = 0; i < COUNT(spaces); i++)
        if (skip(lines, spaces[i]))
            return true;
    return false;
}

static bool
skip_line_end(struct lines *lines)
{
    return lines->next == lines->end || skip(lines, "\n") ||
           skip(lines, "\r\n") || skip(lines, "\r");
}

/* Most bytes are, and need no closer look. */
static bool
is_word_byte(char byte)
{
    return (byte >= 'a' && byte <= 'z') || (byte >= '0' && byte <= '9');
}

static void
read_line(struct lines *lines, struct line *line)
{
    size_t used = 0;
    bool in_word = false, in_comment = false;

    *line = (struct line){0};
    lines->number++;
    while ((lines->next < lines->end && is_word_byte(*lines->next)) ||
           !skip_line_end(lines)) {
        if (!is_word_byte(*lines->next) && skip_space(lines)) {
            if (line->start != NULL && !in_comment &&
                strchr("\"'", lines->next[-1]))
                line->end = lines->next;
            used += in_word;
            in_word = false;
            continue;
        }

        char byte = *lines->next++;

        in_comment |= byte == lines->comment && byte != '\0';
        if (in_comment)
            continue;
        if (line->start == NULL)
            line->start = lines->next - 1;
        line->end = lines->next;
        line->garbled |= byte == '\0' || used + 2 > sizeof line->text ||
                         (!in_word && line->words == LINE_MOST_WORDS);
        if (line->garbled)
            continue;
        if (!in_word)
            line->word[line->words++] = line->text + used;
        line->text[used++] = byte;
        in_word = true;
    }
    if (line->words == 0 && line->garbled)
        line->word[line->words++] = line->text;
}

bool
lines_next(struct lines *lines, struct line *line)
{
    while (lines->next < lines->end) {
        read_line(lines, line);
        if (line->words > 1 ||
            (line->words == 1 && strncmp(line->word[0], "```", 3) != 0))
            return true;
    }
    return false;
}

bool
lines_are_utf16(const char *text)
{
    return strncmp(text, "\377\376", 2) == 0 ||
           strncmp(text, "\376\377", 2) == 0;
}
