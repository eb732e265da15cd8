/* Parses a file name, such as daily-20261225-001.touhu, from left to right. If
 * the expected text comes next, a function moves `*name` past it and returns
 * true. A spelling that the game never writes, such as 0001 for 001, is
 * refused. After a refusal, name_take_number() may have moved `*name`. */
#ifndef FILES_NAME_READER_H
#define FILES_NAME_READER_H

#include <stdbool.h>
#include <stdint.h>

struct name_number {
    unsigned base;
    int fewest_digits; /* a shorter number is padded with zeros */
    int most_digits;
};

#define DECIMAL_DIGITS(fewest, most) ((struct name_number){10, fewest, most})
#define HEX_DIGITS(fewest, most) ((struct name_number){16, fewest, most})

bool name_take_word(const char **name, const char *word);
/* Takes a number, and the character `end` that must follow it. If `end` is
 * '\0', `*name` stops at it. */
bool name_take_number(const char **name, struct name_number form, char end,
                      uint64_t *value);

#endif
