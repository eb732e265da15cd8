/* Choosing a language, and looking messages up in it. */
#ifndef BASE_LANGUAGE_H
#define BASE_LANGUAGE_H

#include "base/catalogues.h"

/* Finds a language by a locale, such as zh_HK.UTF-8 or zh-Hant, or by a name,
 * such as 简体中文 or Traditional Chinese. Returns NULL if there is none. */
const struct language *language_named(const char *name);
/* Returns the first that is set of the environment variables LC_ALL, `category`
 * (such as "LC_CTYPE") and LANG, or "" if none is. */
const char *language_locale(const char *category);
/* Chooses by LANGUAGE, LC_ALL, LC_MESSAGES and LANG, as gettext() does. */
const struct language *language_of_environment(void);
/* Returns the next language in the list. English follows the last one. */
const struct language *language_after(const struct language *language);

/* Sets the language for the whole program, which starts in English. If memory
 * runs out during the change, some messages stay in English. */
void language_use(const struct language *language);
const struct language *language_in_use(void);
/* Returns the translation, in the plural form for `count`, or NULL if none. */
const char *language_look_up(const char *english, int count);

#endif
