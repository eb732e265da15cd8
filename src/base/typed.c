#include "base/typed.h"

#include <string.h>
#include <utf8proc.h>

#include "base/translate.h"

#define DIGITS "0123456789"

/* Messages use the first word of each unit. º is the ordinal sign, which many
 * keyboards have instead of the degree sign. */
static const char *const unit_words[] = {
    [UNIT_NONE] = "",
    [UNIT_MILLISECONDS] = "ms msec milliseconds 毫秒",
    [UNIT_SECONDS] = "s sec secs seconds 秒",
    [UNIT_DEGREES] = "deg degree degrees ° º ˚ 度",
    [UNIT_PER_CENT] = "% percent",
    [UNIT_DAYS] = "days day d 天 日",
};

/* Unicode lays out each script's digits in a row, from zero to nine. */
static uint32_t
plain_digit(int32_t digit)
{
    int32_t first = digit;

    while (utf8proc_category(first - 1) == UTF8PROC_CATEGORY_ND)
        first--;
    return (uint32_t)('0' + (digit - first) % 10);
}

/* NFKC would do too much here: it makes 8² into 82. */
uint32_t
typed_plain(uint32_t code)
{
    if (code < 0x80)
        return code;

    const utf8proc_property_t *property = utf8proc_get_property((int32_t)code);
    utf8proc_option_t options =
        property->decomp_type == UTF8PROC_DECOMP_TYPE_WIDE
            ? UTF8PROC_DECOMPOSE | UTF8PROC_COMPAT
            : UTF8PROC_LUMP;
    int32_t plain;

    if (property->ignorable)
        return 0;
    if (property->category == UTF8PROC_CATEGORY_ND)
        return plain_digit((int32_t)code);
    if (property->category == UTF8PROC_CATEGORY_PI ||
        property->category == UTF8PROC_CATEGORY_PF || code == U'„' ||
        code == U'「' || code == U'」')
        return '"';
    /* A Chinese input method gives these for the full stop and the comma. */
    if (code == U'。' || code == U'、')
        return code == U'。' ? '.' : ',';
    return utf8proc_decompose_char((int32_t)code, &plain, 1, options, NULL) == 1
               ? (uint32_t)plain
               : code;
}

enum unit
typed_unit(const char *word)
{
    for (int unit = 0; unit < COUNT(unit_words); unit++)
        if (text_has_word(unit_words[unit], word))
            return (enum unit)unit;
    return UNIT_NONE;
}

/*
 * A comma marks thousands in 1,200 and decimals in 2,5. One that could be
 * either, as in 2,500 for a quantity that has decimals, stays and is refused.
 */
static void
resolve_comma(char *number, int places)
{
    char *comma = strchr(number, ',');

    if (comma == NULL)
        return;
    if (strspn(comma + 1, DIGITS) != 3)
        *comma = '.';
    else if (places == 0)
        memmove(comma, comma + 1, strlen(comma));
}

bool
typed_number(const struct quantity *quantity, enum unit unit, const char *word,
             int *value, struct fault *fault)
{
    size_t length = strspn(word, DIGITS "+-.,");
    enum unit given = typed_unit(word + length);
    struct sentence number = text_start(word, length);

    if (strcspn(word, DIGITS) >= length || length >= sizeof number.text ||
        (word[length] != '\0' && (given == UNIT_NONE || unit == UNIT_NONE)))
        return decimal_parse_int(quantity, word, value, fault);
    if (given != UNIT_NONE && given != unit)
        return fault_set(
            fault, _("%s '%s' has the wrong unit: give it in %s"),
            _(quantity->name), text_excerpt(word).text,
            text_start(unit_words[unit], strcspn(unit_words[unit], " ")).text);
    resolve_comma(number.text, quantity->places);
    return decimal_parse_int(quantity, number.text, value, fault);
}

int
typed_switch(const char *word)
{
    if (text_has_word("on yes true 1 开 開", word))
        return 1;
    return text_has_word("off no false 0 关 關", word) ? 0 : -1;
}
