/* Words and numbers as keyboards, input methods and word processors give them.
 */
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

/*
 * The ASCII that a full-width form, a dash, a curly quote, a space or a digit
 * of any script stands for. It is 0 for what is invisible, and any other code
 * point is returned as it is.
 */
uint32_t typed_plain(uint32_t code);

/* Whether a plain code point is one that stands between a name and its value.
 */
static inline bool
typed_is_sign(uint32_t code)
{
    return code == '=' || code == ':';
}

/* The unit that a word such as "ms" or "°" names, or UNIT_NONE. */
enum unit typed_unit(const char *word);
/* As decimal_parse(), but the number may have a comma and end with its unit. */
bool typed_number(const struct quantity *quantity, enum unit unit,
                  const char *word, int64_t *value, struct fault *fault);
/* 1 for a word such as "on" or "yes", 0 for its opposite, and else -1. */
int typed_switch(const char *word);

#endif
