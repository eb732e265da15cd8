/* Text as a reader sees it, where one character may be several code points. */
#ifndef BASE_UNICODE_H
#define BASE_UNICODE_H

#include <stdbool.h>
#include <stdint.h>

#include "base/fault.h"
#include "base/text.h"

#define ZERO_WIDTH_NON_JOINER 0x200cU
#define ZERO_WIDTH_JOINER 0x200dU

/* Whether a code point is a "shaper", which is invisible and only changes how
 * its neighbour is drawn: one of the two joiners above, a variation selector,
 * or one of the tag characters that spell a region's flag. */
bool unicode_is_shaper(uint32_t code);
bool unicode_starts_with_emoji(const char *text);

/* Returns a pointer past the first character and its accents and shapers. */
const char *unicode_character_end(const char *text);
/* Counts what unicode_character_end() steps over, except for an accent that has
 * no character before it. */
int unicode_count_characters(const char *text);

/* Describes a code point for an error message: '!' for ASCII, ★ (U+2605) for
 * another visible one, and U+202E for an invisible one. */
struct sentence unicode_describe(uint32_t code);
/* Whether a user's text is valid UTF-8 with no control codes or hidden text. If
 * not, `fault` names the first bad byte or code point. */
bool unicode_check_text(const char *text, struct fault *fault);

#endif
