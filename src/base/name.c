#include "base/name.h"

#include <string.h>

#include "base/translate.h"
#include "base/unicode.h"
#include "base/utf8.h"

/* These ranges hold spaces, fillers, punctuation, symbols, pictures and private
 * use. They are fixed, so a stored name is valid with any version of
 * utf8proc. */
static const uint32_t not_letters[][2] = {
    {0x80, 0xbf},       {0xd7, 0xd7},       {0xf7, 0xf7},     {0x34f, 0x34f},
    {0x115f, 0x1160},   {0x1680, 0x1680},   {0x17b4, 0x17b5}, {0x180b, 0x180f},
    {0x2000, 0x2bff},   {0x2e00, 0x3004},   {0x3008, 0x3020}, {0x3164, 0x3164},
    {0xe000, 0xf8ff},   {0xfe00, 0xfe6f},   {0xff00, 0xff20}, {0xffa0, 0xffa0},
    {0x1d000, 0x1d3ff}, {0x1f000, 0x1ffff},
};

static int
fold(char byte)
{
    return byte >= 'A' && byte <= 'Z' ? byte - 'A' + 'a' : (unsigned char)byte;
}

static bool
is_letter_or_digit(uint32_t code)
{
    if (code < 0x80)
        return (code >= '0' && code <= '9') ||
               (fold((char)code) >= 'a' && fold((char)code) <= 'z');
    for (int i = 0; i < COUNT(not_letters); i++)
        if (code >= not_letters[i][0] && code <= not_letters[i][1])
            return false;
    return utf8_is_printable(code);
}

bool
name_refuse_character(uint32_t code, struct fault *fault)
{
    if (code == UTF8_INVALID)
        return fault_set(fault, _("not typed in UTF-8: use a to z"));
    return fault_set(fault, _("use letters, digits and - _ . ' but not %s"),
                     unicode_describe(code).text);
}

uint32_t
name_usual_mark(uint32_t code)
{
    if (code == U'’' || code == U'‘' || code == U'ʼ')
        return '\'';
    return code == U'‧' || code == U'•' || code == U'∙' ? NAME_DOT : code;
}

static bool
starts_with_letter_or_digit(const char *text)
{
    return is_letter_or_digit(utf8_next(&text));
}

bool
name_check(const char *name, struct fault *fault)
{
    int characters = 0;
    bool after_letter = false;

    if (*name == '\0')
        return fault_set(fault, _("a name needs at least one letter"));
    for (const char *next = name; *next;) {
        uint32_t code = utf8_next(&next);
        bool joins = code < 0x80 && strchr(" -_.'", (int)code);
        bool accent = utf8_is_accent(code);

        if (code == NAME_DOT &&
            !(after_letter && starts_with_letter_or_digit(next)))
            return fault_set(fault,
                             _("a middle dot goes only between two letters"));
        after_letter = is_letter_or_digit(code);
        if (!joins && !after_letter && code != NAME_DOT)
            return name_refuse_character(code, fault);
        if (characters == 0 && (joins || accent))
            return fault_set(fault,
                             _("a name starts with a letter or a digit"));
        if (code == ' ' && (*next == ' ' || *next == '\0'))
            return fault_set(fault, _("a space goes only between two words"));
        if (++characters > NAME_MOST_CHARACTERS)
            return fault_set(fault, _("a name has at most %d characters"),
                             NAME_MOST_CHARACTERS);
    }
    return true;
}

bool
name_equal(const char *a, const char *b)
{
    for (; *a && fold(*a) == fold(*b); a++)
        b++;
    return *a == *b;
}

/* The hash is FNV-1a. It names the guests' folders, so it must never change. */
uint64_t
name_hash(const char *name)
{
    uint64_t hash = *name ? UINT64_C(0xcbf29ce484222325) : 0;

    for (; *name; name++)
        hash = (hash ^ (uint64_t)fold(*name)) * UINT64_C(0x100000001b3);
    return hash;
}
