/* Reading words and numbers as people type them, on any keyboard. */
#ifndef BASE_TYPED_H
#define BASE_TYPED_H

#include <stdint.h>

#include "base/decimal.h"

enum unit {
    UNIT_NONE,
    UNIT_MILLISECONDS,
    UNIT_SECONDS,
    UNIT_DEGREES,
    UNIT_PER_CENT,
    UNIT_DAYS
};

/* Returns the ASCII equivalent of a full-width form, a dash, a curly quote, a
 * space or a digit of any script. An invisible code point gives 0, and any
 * other is returned unchanged. */
uint32_t typed_plain(uint32_t code);

/* Whether a code point can join a name to its value, as in `x=5` or `x: 5`. */
static inline bool
typed_is_sign(uint32_t code)
{
    return code == '=' || code == ':';
}

/* Returns the unit that a word such as "ms" or "°" names, or UNIT_NONE. */
enum unit typed_unit(const char *word);
/* Like decimal_parse(), but also accepts a thousands comma (1,200), a decimal
 * comma (2,5), and a word for `unit` after the number (40ms). A comma before
 * exactly three digits is refused if the quantity has decimal places, since it
 * could be either. */
bool typed_number(const struct quantity *quantity, enum unit unit,
                  const char *word, int *value, struct fault *fault);
/* Returns 1 for words like "on" and "yes", 0 for their opposites, and -1 for
 * any other word. */
int typed_switch(const char *word);

#endif
