#include "formats/match_code.h"

#include <string.h>
#include <utf8proc.h>

#include "base/translate.h"
#include "formats/digits.h"

/* A code is a letter for the rules (B for 2), the seed, and a check digit. */
#define FEWEST_DIGITS 5
#define MOST_DIGITS 8

/* The weights are odd, so that any one wrong digit changes the sum. */
static int
check_digit(int version, int64_t seed)
{
    int sum = version;

    for (int weight = 3; seed > 0; weight += 2, seed /= DIGIT_BASE)
        sum += weight * (int)(seed % DIGIT_BASE);
    return sum % DIGIT_BASE;
}

struct sentence
match_code_format(struct layout_name name)
{
    struct sentence code = {{(char)('A' + name.rules->version - 1)}};
    int digits = FEWEST_DIGITS;

    if (name.rules->version == 1)
        return decimal_format(name.seed, 0);
    while (name.seed >> DIGIT_BITS * digits > 0)
        digits++;
    for (int i = 1; i <= digits; i++)
        code.text[i] =
            digit_of((uint64_t)name.seed >> DIGIT_BITS * (digits - i));
    code.text[digits + 1] =
        digit_of((uint64_t)check_digit(name.rules->version, name.seed));
    return code;
}

bool
match_code_parse(const char *text, struct layout_name *name,
                 struct fault *fault)
{
    static const struct quantity number = {"--seed", 0, 0, LARGEST_SEED};
    int version = utf8proc_toupper((unsigned char)text[0]) - 'A' + 1;
    size_t length = strlen(text);
    bool sound =
        version > 1 && length >= FEWEST_DIGITS + 2 && length <= MOST_DIGITS + 2;

    *name = (struct layout_name){rules_find(1), 0};
    if (version < 1 || version > 'Z' - 'A' + 1)
        return decimal_parse(&number, text, &name->seed, fault);
    for (size_t i = 1; sound && i + 1 < length; i++) {
        sound = digit_value(text[i]) != NOT_A_DIGIT;
        name->seed = name->seed * DIGIT_BASE + digit_value(text[i]);
    }
    if (!sound || name->seed > LARGEST_SEED ||
        digit_value(text[length - 1]) != check_digit(version, name->seed))
        return fault_set(fault,
                         _("--seed: '%s' is not a number or a match's code; is "
                           "it mistyped?"),
                         text_excerpt(text).text);
    name->rules = rules_find(version);
    return name->rules != NULL ||
           fault_set(fault, _("that code needs a newer touhu"));
}
