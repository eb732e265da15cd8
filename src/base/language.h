/* Choosing a language, and looking messages up in it. */
#ifndef BASE_LANGUAGE_H
#define BASE_LANGUAGE_H

#include "base/catalogues.h"

/* For a name such as zh_HK.UTF-8 or zh-Hant; NULL if none serves it. */
const struct language *language_find(const char *locale);
/* The same, or by a name such as 简体中文 or Traditional Chinese. */
const struct language *language_named(const char *name);
/* By LANGUAGE, LC_ALL, LC_MESSAGES and LANG, as gettext() goes. */
const struct language *language_of_environment(void);
/* The next in the list, and English after the last. */
const struct language *language_after(const struct language *language);

/* It is English at first. If memory runs out, some messages stay so. */
void language_use(const struct language *language);
const struct language *language_in_use(void);
/* The form that goes with `count`, or NULL if there is no translation. */
const char *language_look_up(const char *english, int count);

#endif
