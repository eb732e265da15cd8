/* Translates the text that players read. The tool xgettext collects every
 * string inside _() and N_() for the translators. Make each message a whole
 * sentence or label, so that a translator can put its words in any order. */
#ifndef BASE_TRANSLATE_H
#define BASE_TRANSLATE_H

#include "base/macros.h"

#define _(text) translate(text)
/* N_() marks a text in a table. The code that shows it must still call _(). */
#define N_(text) text

/* Translates into the language in use. An unknown text comes back unchanged. */
const char *translate(const char *text) RETURNS_FORMAT(1);
/* Like ngettext(): `one` and `many` are the English singular and plural. */
const char *translate_count(const char *one, const char *many, int count)
    RETURNS_FORMAT(1) RETURNS_FORMAT(2);

#endif
