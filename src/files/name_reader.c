#include "files/name_reader.h"

#include <string.h>

bool
name_take_word(const char **name, const char *word)
{
    size_t length = strlen(word);

    if (strncmp(*name, word, length) != 0)
        return false;
    *name += length;
    return true;
}

/* strtoull() would take signs, spaces and capitals, and is too slow for a large
 * folder. */
bool
name_take_number(const char **name, struct name_number form, char end,
                 uint64_t *value)
{
    const char *start = *name;
    int digits = 0;

    for (*value = 0; start[digits] != end; digits++) {
        char letter = start[digits];
        unsigned digit = letter >= '0' && letter <= '9'
                             ? (unsigned)(letter - '0')
                         : letter >= 'a' ? (unsigned)(letter - 'a' + 10)
                                         : form.base;

        if (digit >= form.base || digits == form.most_digits)
            return false;
        *value = *value * form.base + digit;
    }
    *name += digits + (end != '\0');
    return digits == form.fewest_digits ||
           (digits > form.fewest_digits && *start != '0');
}
