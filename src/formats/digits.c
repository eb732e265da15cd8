#include "formats/digits.h"

#include <stdlib.h>
#include <string.h>
#include <utf8proc.h>

#include "base/name.h"
#include "base/typed.h"
#include "base/utf8.h"

#define DIGITS "0123456789ABCDEFGHJKMNPQRSTVWXYZ"
#define SPACES " \t\r\n"
#define CHAT_MARKS "-_*`'\"<>.,\\|"
/* A code that is copied from the screen may bring its panel's frame along. */
#define FIRST_FRAME_CHARACTER 0x2500
#define LAST_FRAME_CHARACTER 0x259f
#define HASH_DIGITS 16

char
digit_of(uint64_t value)
{
    return DIGITS[value % DIGIT_BASE];
}

int
digit_value(char digit)
{
    int capital = utf8proc_toupper((unsigned char)digit);
    const char *found = strchr(DIGITS, capital);

    if (digit == '\0')
        return NOT_A_DIGIT;
    if (strchr("OIL", capital) != NULL)
        return capital != 'O';
    return found != NULL ? (int)(found - DIGITS) : NOT_A_DIGIT;
}

/* Whether the word is the last before the code, in a line that the game prints.
 */
static bool
leads_to_code(const char *word)
{
    return name_equal(word, "answer") || name_equal(word, "seed");
}

struct sentence
digits_in(const char *typed)
{
    struct sentence code = {""};
    size_t word = 0;

    while (*typed != '\0') {
        uint32_t plain = typed_plain(utf8_next(&typed));
        bool is_frame =
            plain >= FIRST_FRAME_CHARACTER && plain <= LAST_FRAME_CHARACTER;
        char letter = (char)(is_frame       ? '|'
                             : plain < 0x7f ? utf8proc_toupper((int)plain)
                                            : '?');

        if (letter != '\0' && strchr(SPACES, letter) != NULL) {
            if (leads_to_code(code.text + word))
                code.text[0] = '\0';
            word = strlen(code.text);
        } else if (strchr(CHAT_MARKS, letter) == NULL) {
            text_append(code.text, sizeof code.text, "%c",
                        digit_value(letter) != NOT_A_DIGIT ? letter : '?');
        }
    }
    return code;
}

bool
hash_parse(const char *word, uint64_t *hash)
{
    *hash = strtoull(word, NULL, 16);
    return strspn(word, "0123456789abcdefABCDEF") == HASH_DIGITS &&
           word[HASH_DIGITS] == '\0';
}
