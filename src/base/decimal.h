/* Reading and writing decimals as scaled integers, the same in every locale. */
#ifndef BASE_DECIMAL_H
#define BASE_DECIMAL_H

#include <stdint.h>

#include "base/fault.h"
#include "base/text.h"

/* A kind of number, with its name for messages and its limits. Values and
 * limits are scaled: with one decimal place, 45.5 is held as 455. */
struct quantity {
    const char *name; /* in English; translated when shown */
    int places;
    int64_t least, most;
};

/* Accepts only a sign, digits and a point. Returns false, with a message in
 * `fault`, for any other text, or if the value is out of range or needs more
 * than `places` decimal places. */
bool decimal_parse(const struct quantity *quantity, const char *text,
                   int64_t *value, struct fault *fault);
/* Like decimal_parse(), for a quantity whose limits fit in an int. A NULL text
 * leaves `value` alone. */
bool decimal_parse_int(const struct quantity *quantity, const char *text,
                       int *value, struct fault *fault);
/* Writes a scaled value with all its places: 450 with one place is "45.0". */
struct sentence decimal_format(int64_t value, int places);

#endif
