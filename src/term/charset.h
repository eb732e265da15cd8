/* Which characters may be sent to this terminal. */
#ifndef TERM_CHARSET_H
#define TERM_CHARSET_H

#include <stdbool.h>
#include <stdint.h>

/* This is ▀, a character of "ambiguous" width: most terminals give it one cell,
 * but one set up for Chinese, Japanese or Korean (CJK) gives it two. */
#define AMBIGUOUS_SAMPLE "\342\226\200"

/* Sets LC_CTYPE from the environment, or to another UTF-8 locale if the user's
 * UTF-8 one is not installed. Returns whether UTF-8 is now in use. */
bool charset_choose_locale(void);
/* Sets LC_CTYPE to a UTF-8 locale, if it is not one and the system has one. */
void charset_use_utf8(void);
/* Whether a terminal whose TERM is `term` is likely to draw braille and CJK. */
bool charset_suits(const char *term);
/* Returns a one-cell look-alike of an ambiguous glyph, or else the glyph. */
uint32_t charset_unambiguous(uint32_t glyph);
/* Whether the glyph (a Unicode code point) may be ambiguous and has no
 * look-alike, as in Cyrillic. */
bool charset_may_be_wide(uint32_t glyph);

#endif
