#include "guests/new_name.h"

#include <stdlib.h>
#include <string.h>
#include <utf8proc.h>

#include "base/bits.h"
#include "base/translate.h"
#include "base/unicode.h"
#include "base/utf8.h"

#define MOST_MARKS_ON_A_LETTER 3

/* These are the scripts whose letters can be mistaken for each other's. */
enum script {
    SCRIPT_OTHER,
    SCRIPT_LATIN,
    SCRIPT_GREEK,
    SCRIPT_COPTIC,
    SCRIPT_CYRILLIC,
    SCRIPT_ARMENIAN,
    SCRIPT_CHEROKEE,
    SCRIPT_CANADIAN,
    SCRIPT_LISU
};

static const struct {
    uint32_t first, last;
    enum script script;
} scripts[] = {
    {'A', 'Z', SCRIPT_LATIN},          {'a', 'z', SCRIPT_LATIN},
    {0xc0, 0x2af, SCRIPT_LATIN},       {0x370, 0x3ff, SCRIPT_GREEK},
    {0x400, 0x52f, SCRIPT_CYRILLIC},   {0x530, 0x58f, SCRIPT_ARMENIAN},
    {0x13a0, 0x13ff, SCRIPT_CHEROKEE}, {0x1400, 0x167f, SCRIPT_CANADIAN},
    {0x1c80, 0x1c8f, SCRIPT_CYRILLIC}, {0x1e00, 0x1eff, SCRIPT_LATIN},
    {0x1f00, 0x1fff, SCRIPT_GREEK},    {0x2c60, 0x2c7f, SCRIPT_LATIN},
    {0x2c80, 0x2cff, SCRIPT_COPTIC},   {0x2de0, 0x2dff, SCRIPT_CYRILLIC},
    {0xa4d0, 0xa4ff, SCRIPT_LISU},     {0xa640, 0xa69f, SCRIPT_CYRILLIC},
    {0xa720, 0xa7ff, SCRIPT_LATIN},    {0xab70, 0xabbf, SCRIPT_CHEROKEE},
};

/* Chinese, Japanese and Korean are often written beside Latin letters. */
static bool
is_east_asian(uint32_t code)
{
    return (code >= 0x3005 && code <= 0x9fff) ||
           (code >= 0xac00 && code <= 0xd7a3) ||
           (code >= 0x20000 && code <= 0x3ffff);
}

static enum script
script_of(uint32_t code)
{
    for (int i = 0; i < COUNT(scripts); i++)
        if (code >= scripts[i].first && code <= scripts[i].last)
            return scripts[i].script;
    return SCRIPT_OTHER;
}

/* Text that is not UTF-8 comes back empty. */
static struct folded_name
normalise(const char *typed, utf8proc_uint8_t *(*map)(const utf8proc_uint8_t *))
{
    char *normal = (char *)map((const utf8proc_uint8_t *)typed);
    struct folded_name name = {""};

    for (const char *next = normal; next != NULL && *next;) {
        uint32_t code = utf8_next(&next);

        /* The Japanese dot looks like NAME_DOT, so it counts as the same. */
        utf8_append(name.text, sizeof name.text,
                    code == U'・' ? NAME_DOT : name_usual_mark(code));
    }
    free(normal);
    return name;
}

struct folded_name
new_name_fold(const char *typed)
{
    return normalise(typed, utf8proc_NFKC_Casefold);
}

static bool
is_letter(uint32_t code)
{
    utf8proc_category_t category = utf8proc_category((utf8proc_int32_t)code);

    return category >= UTF8PROC_CATEGORY_LU && category <= UTF8PROC_CATEGORY_LO;
}

static bool
check_characters(const char *name, struct fault *fault)
{
    int room_for_marks = 0;

    for (const char *next = name; *next;) {
        uint32_t code = utf8_next(&next);
        const utf8proc_property_t *property =
            utf8proc_get_property((utf8proc_int32_t)code);
        bool mark = property->category == UTF8PROC_CATEGORY_MN ||
                    property->category == UTF8PROC_CATEGORY_MC;

        if (property->ignorable || property->category == UTF8PROC_CATEGORY_CF)
            return fault_set(fault, _("it has an invisible character, %s"),
                             unicode_describe(code).text);
        if (mark && room_for_marks-- <= 0)
            return fault_set(fault, _("it has an accent with no letter"));
        if (!mark && !is_letter(code) &&
            property->category != UTF8PROC_CATEGORY_ND && code >= 0x80 &&
            code != NAME_DOT)
            return name_refuse_character(code, fault);
        if (!mark)
            room_for_marks = is_letter(code) ? MOST_MARKS_ON_A_LETTER : 0;
    }
    return true;
}

static bool
mixes_scripts(const char *name)
{
    unsigned found = 0;

    for (const char *next = name; *next;) {
        uint32_t code = utf8_next(&next);
        bool is_foreign_digit =
            code >= 0x80 &&
            utf8proc_category((utf8proc_int32_t)code) == UTF8PROC_CATEGORY_ND;

        if (script_of(code) != SCRIPT_OTHER ||
            ((is_letter(code) || is_foreign_digit) && !is_east_asian(code)))
            found |= 1U << script_of(code);
    }
    return bits_in(found) > 1;
}

bool
new_name_check(const char *typed, char name[NAME_SIZE], struct fault *fault)
{
    struct folded_name normal = normalise(typed, utf8proc_NFKC);

    if (!check_characters(*normal.text ? normal.text : typed, fault) ||
        !name_check(normal.text, fault))
        return false;
    if (mixes_scripts(normal.text))
        return fault_set(fault, _("it mixes alphabets that look alike"));
    memcpy(name, normal.text, strlen(normal.text) + 1);
    return true;
}
