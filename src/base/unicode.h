/* Text as a reader sees it, where one character may be several code points. */
#ifndef BASE_UNICODE_H
#define BASE_UNICODE_H

#include <stdbool.h>
#include <stdint.h>

#include "base/fault.h"
#include "base/text.h"

#define ZERO_WIDTH_NON_JOINER 0x200cU
#define ZERO_WIDTH_JOINER 0x200dU

/*
 * Whether a code point only shapes the character before it: the two joiners,
 * the variation selectors, and the tags that make a region's flag.
 */
bool unicode_is_shaper(uint32_t code);
bool unicode_starts_with_emoji(const char *text);

/* Returns the end of the first character, with its accents and shapers. */
const char *unicode_character_end(const char *text);
int unicode_count_characters(const char *text);

/* Describes a code point for a message, as '!', ★ (U+2605) or U+202E. */
struct sentence unicode_describe(uint32_t code);
/*
 * Whether a user's text is UTF-8 and safe to show. The fault names the first
 * code point that is not.
 */
bool unicode_check_text(const char *text, struct fault *fault);

#endif
