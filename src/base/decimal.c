#include "base/decimal.h"

#include <string.h>

#include "base/translate.h"

#define DIGITS "0123456789"
/* A longer number is capped here, above every limit and far from overflow. */
#define TOO_LARGE INT64_C(100000000000000000)

static int64_t
push_digit(int64_t value, int digit)
{
    return LESSER(value * 10 + digit, TOO_LARGE);
}

bool
decimal_parse(const struct quantity *quantity, const char *text, int64_t *value,
              struct fault *fault)
{
    const char *whole = text + (*text == '-' || *text == '+');
    size_t whole_digits = strspn(whole, DIGITS);
    const char *fraction = whole + whole_digits + (whole[whole_digits] == '.');
    size_t fraction_digits = strspn(fraction, DIGITS);
    size_t places = (size_t)quantity->places;
    int64_t number = 0;

    if (whole_digits + fraction_digits == 0 || fraction[fraction_digits])
        return fault_set(fault, _("%s '%s' is not a plain decimal number"),
                         _(quantity->name), text_excerpt(text).text);

    for (size_t i = 0; i < whole_digits; i++)
        number = push_digit(number, whole[i] - '0');
    for (size_t i = 0; i < places; i++)
        number =
            push_digit(number, i < fraction_digits ? fraction[i] - '0' : 0);
    if (*text == '-')
        number = -number;

    if (number < quantity->least || number > quantity->most)
        return fault_set(fault, _("%s %s is out of range (%s to %s)"),
                         _(quantity->name), text_excerpt(text).text,
                         decimal_format(quantity->least, quantity->places).text,
                         decimal_format(quantity->most, quantity->places).text);
    if (fraction_digits > places &&
        strspn(fraction + places, "0") < fraction_digits - places)
        return fault_set(fault, _("%s %s is too fine: it goes in steps of %s"),
                         _(quantity->name), text_excerpt(text).text,
                         decimal_format(1, quantity->places).text);
    *value = number;
    return true;
}

bool
decimal_parse_int(const struct quantity *quantity, const char *text, int *value,
                  struct fault *fault)
{
    int64_t number = *value;

    if (text != NULL && !decimal_parse(quantity, text, &number, fault))
        return false;
    *value = (int)number;
    return true;
}

struct sentence
decimal_format(int64_t value, int places)
{
    uintmax_t size = value < 0 ? -(uintmax_t)value : (uintmax_t)value, one = 1;

    for (int place = 0; place < places; place++)
        one *= 10;
    /* With a precision of 0, the fraction of 0 prints nothing. */
    return sentence("%s%ju%s%.*ju", value < 0 ? "-" : "", size / one,
                    places > 0 ? "." : "", places, size % one);
}
