/* The list of languages, with the translations that the build makes from po/.
 */
#include "base/language.h"

#include <stddef.h>

/* A catalogue is one long string. That needs no relocations, so all processes
 * share its pages. */
#pragma GCC diagnostic ignored "-Woverlength-strings"
#include "catalogues.inc"

const struct language languages[] = {{"en", "English", "en", "", NULL},
                                     TRANSLATED_LANGUAGES{0}};
const char *const language_choices[] = {"auto", "en", TRANSLATED_CODES NULL};
