#include "base/unicode.h"

#include <utf8proc.h>

#include "base/translate.h"
#include "base/utf8.h"

#define BLACK_FLAG 0x1f3f4U

static bool
is_tag(uint32_t code)
{
    return code >= 0xe0020 && code <= 0xe007f;
}

bool
unicode_is_shaper(uint32_t code)
{
    return code == ZERO_WIDTH_NON_JOINER || code == ZERO_WIDTH_JOINER ||
           (code >= 0xfe00 && code <= 0xfe0f) ||
           (code >= 0xe0100 && code <= 0xe01ef) || is_tag(code);
}

bool
unicode_starts_with_emoji(const char *text)
{
    return utf8proc_get_property((int32_t)utf8_next(&text))->boundclass ==
           UTF8PROC_BOUNDCLASS_EXTENDED_PICTOGRAPHIC;
}

const char *
unicode_character_end(const char *text)
{
    int32_t state = 0, before = (int32_t)utf8_next(&text);

    for (const char *next = text; *next != '\0'; text = next) {
        int32_t after = (int32_t)utf8_next(&next);

        if (utf8proc_grapheme_break_stateful(before, after, &state))
            break;
        before = after;
    }
    return text;
}

int
unicode_count_characters(const char *text)
{
    int count = 0;

    for (; *text != '\0'; text = unicode_character_end(text)) {
        const char *first = text;

        /* A stray accent is not counted, since stored trials rely on that. */
        count += !utf8_is_accent(utf8_next(&first));
    }
    return count;
}

struct sentence
unicode_describe(uint32_t code)
{
    int32_t point = (int32_t)code;
    char glyph[8] = "";

    if (code >= ' ' && code <= '~')
        return sentence("'%c'", (int)code);
    if (!utf8_is_printable(code) || utf8proc_charwidth(point) == 0 ||
        utf8proc_get_property(point)->ignorable ||
        utf8proc_category(point) == UTF8PROC_CATEGORY_ZS)
        return sentence("U+%04X", (unsigned)code);
    utf8_append(glyph, sizeof glyph, code);
    return sentence("%s (U+%04X)", glyph, (unsigned)code);
}

/* Tags may only follow a flag. Elsewhere they would spell hidden words. */
static bool
may_follow(uint32_t before, uint32_t code)
{
    if (utf8_is_printable(code))
        return true;
    if (is_tag(code))
        return before == BLACK_FLAG || is_tag(before);
    return unicode_is_shaper(code) && before != '\0';
}

bool
unicode_check_text(const char *text, struct fault *fault)
{
    uint32_t before = '\0';

    for (const char *next = text; *next != '\0';) {
        const char *start = next;
        uint32_t code = utf8_next(&next);
        int32_t decoded;

        if (utf8proc_iterate((const uint8_t *)start, next - start, &decoded) <
            0)
            return fault_set(fault,
                             _("the byte 0x%02X is not UTF-8: save the file "
                               "as UTF-8"),
                             (unsigned char)*start);
        if (!may_follow(before, code))
            return fault_set(
                fault,
                _("character %d of the text is %s, which cannot be shown"),
                unicode_count_characters(text) -
                    unicode_count_characters(start) + 1,
                unicode_describe(code).text);
        before = code;
    }
    return true;
}
