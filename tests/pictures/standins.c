#include "pictures/standins.h"

#include <ctype.h>

#include "base/entropy.h"
#include "base/language.h"
#include "base/translate.h"
#include "base/utf8.h"
#include "site/accounts.h"
#include "support/sitting.h"
#include "support/support.h"
#include "wall/hash.h"

/* Latin Extended Additional: letters that are one column wide. */
#define FOREIGN_LETTERS 0x1e00
#define MOST_MESSAGES 512

bool standin_translating;

struct account_name
account_name(int64_t uid)
{
    (void)uid;
    HOLDS(!sitting_is_drawing, "drawing looked up an account");
    return (struct account_name){"li"};
}

/* A challenge's code must not depend on the uid of whoever runs the tests. */
uint64_t
hash_of_text(const char *text)
{
    struct sentence uid = sentence("%ld", (long)geteuid());
    const char *line = strstr(text, "\nuid ");

    if (line != NULL)
        return name_hash(text_start(text, (size_t)(line - text)).text) * 31 +
               name_hash(strchr(line + 1, '\n'));
    if (strncmp(text, uid.text, strlen(uid.text)) == 0)
        text += strlen(uid.text);
    return name_hash(text);
}

int
entropy_read(uint64_t *bits)
{
    /* The pictures show what this gives: a guest's code H85E83, and a banquet
     * with the seed 15850662. */
    *bits = UINT64_C(0xf1dca620937def);
    return 0;
}

uint32_t
standin_plain_letter(uint32_t code)
{
    return code - FOREIGN_LETTERS < 0x80 ? code - FOREIGN_LETTERS : code;
}

static void
swap_letters(const char *text, char *swapped, size_t size)
{
    bool in_conversion = false, in_key_name = false;

    while (*text) {
        uint32_t code = utf8_next(&text);
        bool letter = code < 0x80 && isalpha((int)code);

        utf8_append(swapped, size,
                    letter && !in_conversion && !in_key_name
                        ? FOREIGN_LETTERS + code
                        : code);
        in_key_name = code == '|' || (in_key_name && code != '}');
        in_conversion = code == '%' ? !in_conversion : in_conversion && !letter;
    }
}

static const char *
in_foreign_letters(const char *text)
{
    static struct {
        char *text;
        char swapped[512];
    } messages[MOST_MESSAGES];
    int i = 0;

    while (messages[i].text != NULL && strcmp(messages[i].text, text) != 0)
        HOLDS(++i < MOST_MESSAGES, "too many messages");
    if (messages[i].text == NULL) {
        swap_letters(text, messages[i].swapped, sizeof messages[i].swapped);
        messages[i].text = strdup(text);
    }
    return messages[i].swapped;
}

/* Such as "w" or "+ -". */
static bool
is_only_keys(const char *text)
{
    for (; *text != '\0'; text++)
        if (text[0] != ' ' && text[1] != ' ' && text[1] != '\0')
            return false;
    return true;
}

const char *
translate_count(const char *one, const char *many, int count)
{
    const char *english = count == 1 ? one : many,
               *found = language_look_up(one, count);

    HOLDS(found != NULL || is_only_keys(one) || language_in_use() == ENGLISH,
          "no translation into %s of '%s'", language_in_use()->code, one);
    if (standin_translating)
        return in_foreign_letters(english);
    return found != NULL ? found : english;
}

const char *
translate(const char *text)
{
    return translate_count(text, text, 1);
}
