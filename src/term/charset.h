/* Which characters may be sent to this terminal. */
#ifndef TERM_CHARSET_H
#define TERM_CHARSET_H

#include <stdbool.h>
#include <stdint.h>

/* This is ▀, whose width is ambiguous: a CJK terminal gives it two cells. */
#define AMBIGUOUS_SAMPLE "\342\226\200"

/* Sets the locale. Returns whether the user's is UTF-8, installed or not. */
bool charset_choose_locale(void);
/* Returns false if `term`, the value of TERM, suggests no braille or CJK. */
bool charset_suits(const char *term);
/* `name` is TERM or the terminal's own name. It is a guess: we cannot ask. */
bool charset_draws_sextants(const char *name);
/* Returns the glyph itself, or a look-alike that is never two cells wide. */
uint32_t charset_unambiguous(uint32_t glyph);
/* Whether a glyph that has no look-alike, as in Cyrillic, may come out wide. */
bool charset_may_be_wide(uint32_t glyph);

#endif
