#include "game/lines.h"

#include <string.h>

#include "base/decimal.h"
#include "base/macros.h"
#include "base/text.h"
#include "base/translate.h"
#include "game/name.h"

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

    line->words = 0;
    line->garbled = false;
    line->fenced = false;
    line->start = line->end = NULL;
    memset(line->text, 0, sizeof line->text);
    lines->number++;
    while ((lines->next < lines->end && is_word_byte(*lines->next)) ||
           !skip_line_end(lines)) {
        bool fence = *lines->next == '`' && skip(lines, "```");

        line->fenced |= fence && line->words == 0;
        if (fence || (!is_word_byte(*lines->next) && skip_space(lines))) {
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
        /* One word after a fence names a language. */
        if (line->words > 1 || (line->words == 1 && !line->fenced))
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

int
lines_take_version(struct lines *lines, const char *magic, int newest,
                   struct fault *fault)
{
    static const struct quantity quantity = {N_("format version"), 0, 1,
                                             INT32_MAX};
    struct line line;
    int64_t version = 0;

    if (!lines_next(lines, &line))
        fault_set(fault, _("the file is empty"));
    else if (lines_are_utf16(line.word[0]))
        fault_set(fault, _("the file is UTF-16: save it as UTF-8"));
    else if (line.words != 2 || !name_equal(line.word[0], magic))
        fault_set(fault, _("not a %s file, which starts '%s 1'"), magic, magic);
    else if (decimal_parse(&quantity, line.word[1], &version, fault) &&
             version > newest)
        fault_set(
            fault,
            _("format version %d needs a newer touhu (this one knows %d)"),
            (int)version, newest);
    return version <= newest ? (int)version : 0;
}

struct line_text
line_join(const struct line *line, int first_word)
{
    struct line_text joined = {""};

    for (int i = first_word; i < line->words; i++)
        text_append(joined.text, sizeof joined.text, "%s%s",
                    i > first_word ? " " : "", line->word[i]);
    return joined;
}

int
word_find(const char *word, const char *const *choices, int count)
{
    for (int i = 0; i < count; i++)
        if (name_equal(word, choices[i]))
            return i;
    return -1;
}

bool
word_choose(const char *what, const char *word, const char *const *choices,
            int count, int *place, struct fault *fault)
{
    struct sentence list = {""};

    *place = word_find(word, choices, count);
    for (int i = 0; i < count && *place < 0; i++)
        text_append(list.text, sizeof list.text, "%s%s", i > 0 ? ", " : "",
                    choices[i]);
    return *place >= 0 ||
           fault_set(fault, _("%s cannot be '%s', but one of: %s"), what,
                     text_excerpt(word).text, list.text);
}
