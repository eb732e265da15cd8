/*
 * Marks the text that players read, for xgettext. Each message is a whole
 * sentence or label, so that a translator can put its words in any order.
 */
#ifndef BASE_TRANSLATE_H
#define BASE_TRANSLATE_H

#include "base/macros.h"

#define _(text) translate(text)
/* For a table. Whoever shows the entry passes it through _(). */
#define N_(text) text

/* Into the language in use. A text that it lacks comes back as it is. */
const char *translate(const char *text) RETURNS_FORMAT(1);
const char *translate_count(const char *one, const char *many, int count)
    RETURNS_FORMAT(1) RETURNS_FORMAT(2);

#endif
