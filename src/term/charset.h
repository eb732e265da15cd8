/* Which characters may be sent to this terminal. */
#ifndef TERM_CHARSET_H
#define TERM_CHARSET_H

#include <stdbool.h>
#include <stdint.h>

/* Terminals set up for CJK make this one, and those like it, two cells wide. */
#define AMBIGUOUS_SAMPLE "\342\226\200"

/* Sets the locale; true if the user's is UTF-8, even one not installed here. */
bool charset_choose_locale(void);
/* False where TERM suggests a font without braille or CJK. */
bool charset_suits(const char *term);
/* By its TERM, or the name that it gives: no request can find this out. */
bool charset_draws_sextants(const char *name);
/* The glyph itself, or a look-alike that is never two cells wide. */
uint32_t charset_unambiguous(uint32_t glyph);
/* True for other text, such as Cyrillic, that such a terminal may make wide. */
bool charset_may_be_wide(uint32_t glyph);

#endif
