#include "base/typed.h"

#include <string.h>
#include <strings.h>
#include <utf8proc.h>

#include "base/translate.h"

#define DIGITS "0123456789"

/* Messages use the first word of each unit. */
static const struct {
    const char *word;
    enum unit unit;
} units[] = {
    {"ms", UNIT_MILLISECONDS},
    {"msec", UNIT_MILLISECONDS},
    {"milliseconds", UNIT_MILLISECONDS},
    {"毫秒", UNIT_MILLISECONDS},
    {"s", UNIT_SECONDS},
    {"sec", UNIT_SECONDS},
    {"secs", UNIT_SECONDS},
    {"seconds", UNIT_SECONDS},
    {"秒", UNIT_SECONDS},
    {"deg", UNIT_DEGREES},
    {"degree", UNIT_DEGREES},
    {"degrees", UNIT_DEGREES},
    {"°", UNIT_DEGREES},
    {"º", UNIT_DEGREES}, /* the ordinal, which many keyboards have instead */
    {"˚", UNIT_DEGREES},
    {"度", UNIT_DEGREES},
    {"%", UNIT_PER_CENT},
    {"percent", UNIT_PER_CENT},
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
    for (int i = 0; i < COUNT(units); i++)
        if (strcasecmp(word, units[i].word) == 0)
            return units[i].unit;
    return UNIT_NONE;
}

static const char *
unit_word(enum unit unit)
{
    int i = 0;

    while (units[i].unit != unit)
        i++;
    return units[i].word;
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
             int64_t *value, struct fault *fault)
{
    size_t length = strspn(word, DIGITS "+-.,");
    enum unit given = typed_unit(word + length);
    struct sentence number = text_start(word, length);

    if (strcspn(word, DIGITS) >= length || length >= sizeof number.text ||
        (word[length] != '\0' && (given == UNIT_NONE || unit == UNIT_NONE)))
        return decimal_parse(quantity, word, value, fault);
    if (given != UNIT_NONE && given != unit)
        return fault_set(fault, _("%s '%s' has the wrong unit: give it in %s"),
                         _(quantity->name), text_excerpt(word).text,
                         unit_word(unit));
    resolve_comma(number.text, quantity->places);
    return decimal_parse(quantity, number.text, value, fault);
}

int
typed_switch(const char *word)
{
    static const char *const off_then_on[] = {"off",   "on",   "no", "yes",
                                              "false", "true", "0",  "1",
                                              "关",    "开",   "關", "開"};

    for (int i = 0; i < COUNT(off_then_on); i++)
        if (strcasecmp(word, off_then_on[i]) == 0)
            return i % 2;
    return -1;
}
