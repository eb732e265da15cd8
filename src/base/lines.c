#include "base/lines.h"

#include <string.h>
#include <utf8proc.h>

#include "base/decimal.h"
#include "base/macros.h"
#include "base/name.h"
#include "base/text.h"
#include "base/translate.h"
#include "base/typed.h"
#include "base/utf8.h"

#define TYPED_SEPARATORS "=:,;\"'"

struct lines
lines_begin(const char *text, size_t length)
{
    return (struct lines){.next = text, .end = text + length};
}

struct lines
lines_begin_typed(const char *text, size_t length)
{
    return (struct lines){text, text + length, .comment = '#',
                          .typed_words = LINE_MOST_WORDS + 1};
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
skip_line_end(struct lines *lines)
{
    return lines->next == lines->end || skip(lines, "\n") ||
           skip(lines, "\r\n") || skip(lines, "\r");
}

/* Tildes are a fence only at a line's start, since a title may have them. */
static bool
skip_fence(struct lines *lines, const struct line *line)
{
    return skip(lines, "```") || (line->words == 0 && skip(lines, "~~~"));
}

/* Moves past one code point. A byte that is not UTF-8 reads as UTF8_INVALID. */
static uint32_t
take_code(struct lines *lines)
{
    int32_t code = (unsigned char)*lines->next;
    ssize_t length = code < 0x80
                         ? 1
                         : utf8proc_iterate((const uint8_t *)lines->next,
                                            lines->end - lines->next, &code);

    lines->next += GREATER(length, 1);
    return length > 0 ? (uint32_t)code : UTF8_INVALID;
}

/* These are space, tab, and the no-break, zero-width, CJK and BOM spaces. */
static bool
is_space(uint32_t code)
{
    return code == ' ' || code == '\t' || code == 0xa0 || code == 0x200b ||
           code == 0x3000 || code == 0xfeff;
}

static bool
is_among(uint32_t code, const char *ascii)
{
    return code != '\0' && code < 0x80 && strchr(ascii, (int)code) != NULL;
}

static bool
is_digit(uint32_t code)
{
    return code >= '0' && code <= '9';
}

/* A line while its words are being gathered. */
struct line_builder {
    struct line *line;
    size_t used;
    bool in_word;
    bool after_sign; /* a = or : has come since the last word */
};

static void
end_word(struct line_builder *builder)
{
    builder->used += builder->in_word;
    builder->in_word = false;
}

static void
add_byte(struct line_builder *builder, char byte)
{
    struct line *line = builder->line;

    line->garbled |= byte == '\0' || builder->used + 2 > sizeof line->text ||
                     (!builder->in_word && line->words == LINE_MOST_WORDS);
    if (line->garbled)
        return;
    if (!builder->in_word)
        line->word[line->words++] = line->text + builder->used;
    line->text[builder->used++] = byte;
    builder->in_word = true;
    builder->after_sign = false;
}

/* Returns the index of the word that the next code point would belong to. */
static int
current_word(const struct line_builder *builder)
{
    return builder->line->words - builder->in_word;
}

/* Whether a code point separates words. It has been through typed_plain(), and
 * `rest` is positioned just after it. */
static bool
parts_words(uint32_t code, const struct line_builder *builder,
            struct lines rest)
{
    int word = current_word(builder);

    if (word >= rest.typed_words)
        return rest.drops_sign && word == rest.typed_words &&
               !builder->in_word && !builder->after_sign &&
               typed_is_sign(typed_plain(code));
    /* A comma between two digits belongs to the number. */
    if (code == ',' && builder->in_word && rest.next < rest.end &&
        is_digit((unsigned char)builder->line->text[builder->used - 1]))
        return !is_digit(typed_plain(take_code(&rest)));
    return is_among(code, TYPED_SEPARATORS);
}

/* Adds the next code point to the line. Returns false at a comment. */
static bool
gather(struct lines *lines, struct line_builder *builder)
{
    struct line *line = builder->line;
    const char *start = lines->next;
    uint32_t written = take_code(lines), code = written;

    if (current_word(builder) < lines->typed_words)
        code = typed_plain(written);
    if (code == '_' && lines->typed_words > 0 && current_word(builder) == 0)
        code = '-';
    if (code != '\0' && code == (unsigned char)lines->comment)
        return false;
    if (is_space(written) || is_space(code)) {
        end_word(builder);
        return true;
    }
    if (line->start == NULL)
        line->start = start;
    line->end = lines->next;
    if (parts_words(code, builder, *lines)) {
        end_word(builder);
        builder->after_sign |= typed_is_sign(typed_plain(code));
    } else if (code == written || code >= 0x80) {
        while (start < lines->next)
            add_byte(builder, *start++);
    } else if (code != '\0') {
        add_byte(builder, (char)code);
    }
    return true;
}

/* Makes "2.5" and "s" into one word, as they are in "2.5s". */
static void
join_units(struct line *line, int typed_words)
{
    for (int i = 1; i < LESSER(line->words, typed_words); i++) {
        char *gap = line->text + (line->word[i] - line->text) - 1;

        if (!is_among((unsigned char)gap[-1], "0123456789.") ||
            typed_unit(line->word[i]) == UNIT_NONE)
            continue;
        memmove(gap, gap + 1, strlen(gap + 1) + 1);
        line->words--;
        memmove(line->word + i, line->word + i + 1,
                (size_t)(line->words - i) * sizeof *line->word);
    }
}

/* These bytes take a fast path, since a board reads thousands of records. */
static bool
is_plain_word_byte(char byte)
{
    return (byte >= 'a' && byte <= 'z') || is_digit((unsigned char)byte);
}

/* The next byte must be a plain word byte. */
static void
gather_plain_bytes(struct lines *lines, struct line_builder *builder)
{
    if (builder->line->start == NULL)
        builder->line->start = lines->next;
    while (lines->next < lines->end && is_plain_word_byte(*lines->next))
        add_byte(builder, *lines->next++);
    builder->line->end = lines->next;
}

static void
read_line(struct lines *lines, struct line *line)
{
    struct line_builder builder = {.line = line};
    bool in_comment = false;

    *line = (struct line){0};
    lines->number++;
    while (!skip_line_end(lines)) {
        if (in_comment) {
            lines->next++;
        } else if (is_plain_word_byte(*lines->next)) {
            gather_plain_bytes(lines, &builder);
        } else if (skip_fence(lines, line)) {
            line->fenced |= line->words == 0;
            end_word(&builder);
        } else {
            in_comment = !gather(lines, &builder);
        }
    }
    join_units(line, lines->typed_words);
    if (line->words == 0 && line->garbled)
        line->word[line->words++] = line->text;
}

/* Decoration is a blank line, a row of dashes, or a code fence's own line. */
static bool
is_decoration(const struct line *line)
{
    if (line->words != 1)
        return line->words == 0;
    return line->fenced || (strlen(line->word[0]) >= 3 &&
                            line->word[0][strspn(line->word[0], "-")] == '\0');
}

bool
lines_next(struct lines *lines, struct line *line)
{
    while (lines->next < lines->end) {
        read_line(lines, line);
        if (!is_decoration(line))
            return true;
    }
    return false;
}

void
line_read_as_typed(struct line *line)
{
    struct lines again =
        lines_begin_typed(line->start, (size_t)(line->end - line->start));

    read_line(&again, line);
}

void
line_read_with_text(struct line *line, int typed_words, bool drop_sign)
{
    struct lines again =
        lines_begin(line->start, (size_t)(line->end - line->start));

    again.typed_words = typed_words;
    again.drops_sign = drop_sign;
    read_line(&again, line);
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
    int version = 0;

    if (!lines_next(lines, &line)) {
        fault_set(fault, _("the file is empty"));
        return 0;
    }
    line_read_as_typed(&line);
    if (lines_are_utf16(line.text))
        fault_set(fault, _("the file is UTF-16: save it as UTF-8"));
    else if (line.words != 2 || !name_equal(line.word[0], magic))
        fault_set(fault, _("not a %s file, which starts '%s 1'"), magic, magic);
    else if (decimal_parse_int(&quantity, line.word[1], &version, fault) &&
             version > newest)
        fault_set(
            fault,
            _("format version %d needs a newer touhu (this one knows %d)"),
            version, newest);
    return version <= newest ? version : 0;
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
        text_add_to_list(&list, choices[i]);
    return *place >= 0 ||
           fault_set(fault, _("%s cannot be '%s', but one of: %s"), what,
                     text_excerpt(word).text, list.text);
}
