/* Any text is refused, or gives a game that has a code of its own. The check
 * digits would stop nearly every text, so the bytes are also tried as digits
 * with the right ones. */
#include <stdlib.h>
#include <string.h>

#include "formats/digits.h"
#include "formats/throws_code.h"

#define CHECK_DIGITS 4
#define CHECK_PRIME 1048573

static void
try_code(const char *code)
{
    struct record game, again;

    if (throws_code_parse(code, &game, IGNORE_FAULT) &&
        (!throws_code_parse(throws_code_format(&game, game.guest).text, &again,
                            IGNORE_FAULT) ||
         again.seat[0].attempts != game.seat[0].attempts))
        abort();
}

int
LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size)
{
    struct sentence text = {""};
    size_t length = LESSER(size, (size_t)THROWS_CODE_MOST_DIGITS);
    uint64_t rest = 1;

    memcpy(text.text, bytes, LESSER(size, sizeof text.text - 1));
    try_code(digits_in(text.text).text);
    text = (struct sentence){""};
    for (size_t i = 0; i < length; i++) {
        text.text[i] = digit_of(bytes[i]);
        rest = (rest * DIGIT_BASE + bytes[i] % DIGIT_BASE) % CHECK_PRIME;
    }
    rest =
        (CHECK_PRIME + 1 - (rest << CHECK_DIGITS * DIGIT_BITS) % CHECK_PRIME) %
        CHECK_PRIME;
    for (size_t i = CHECK_DIGITS; i-- > 0; rest /= DIGIT_BASE)
        text.text[length + i] = digit_of(rest);
    try_code(text.text);
    return 0;
}
