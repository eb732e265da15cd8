/* Reading words and numbers as people type them, in any input method. */
#ifndef BASE_TYPED_H
#define BASE_TYPED_H

#include <stdint.h>

#include "base/decimal.h"
#include "base/text.h"

enum unit {
    UNIT_NONE,
    UNIT_MILLISECONDS,
    UNIT_SECONDS,
    UNIT_DEGREES,
    UNIT_PER_CENT
};

/* Returns the ASCII equivalent of a full-width form, a dash, a curly quote, a
 * space or a digit of any script. An invisible code point gives 0, and any
 * other is returned unchanged. */
uint32_t typed_plain(uint32_t code);

/* Whether a code point is one that stands between a name and its value. */
static inline bool
typed_is_sign(uint32_t code)
{
    return code == '=' || code == ':';
}

/* Returns the unit that a word such as "ms" or "°" names, or UNIT_NONE. */
enum unit typed_unit(const char *word);
/* Like decimal_parse(), but allows 1,200 or 2,5, and `unit` at the end. */
bool typed_number(const struct quantity *quantity, enum unit unit,
                  const char *word, int64_t *value, struct fault *fault);
/* Returns 1 for words like "on" and "yes", 0 for their opposites, or -1. */
int typed_switch(const char *word);

#endif
