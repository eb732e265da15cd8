/* Choosing a language, and looking messages up in it. The translations in po/
 * are compiled into the program, since gettext() needs an installed locale,
 * which a server rarely has. */
#ifndef BASE_LANGUAGE_H
#define BASE_LANGUAGE_H

#include <stdbool.h>

#define ENGLISH (&languages[0])

struct language {
    const char *code;    /* such as "zh_CN" */
    const char *name;    /* written in the language itself */
    const char *locales; /* space-separated, such as "zh_TW zh_HK" */
    /* NUL-terminated strings, one after another. Each message is its English
     * text, then each plural form of its translation, then an empty string. One
     * more empty string follows the last message. */
    const char *messages;
    /* Returns the index of the form for a count. It is NULL for English. */
    int (*plural_form)(int count);
};

/* English comes first, and an entry whose code is NULL ends the list. */
extern const struct language languages[];
/* The values of the language setting: "auto", each code in order, and NULL. */
extern const char *const language_choices[];

/* Finds a language by a locale, such as zh_HK.UTF-8 or zh-Hant, or by a name,
 * such as 简体中文 or Traditional Chinese. Returns NULL if there is none. */
const struct language *language_named(const char *name);
/* Returns the first non-empty value among the environment variables LC_ALL,
 * `category` (such as "LC_CTYPE") and LANG, or "" if there is none. */
const char *language_locale(const char *category);
/* Chooses by LANGUAGE, LC_ALL, LC_MESSAGES and LANG, as gettext() does. It
 * returns `fallback` if they name no known language. With `doubts_english`, a
 * LANG in English names none, since a server may have put it there. */
const struct language *language_of_environment(const struct language *fallback,
                                               bool doubts_english);
/* Returns the next language in the list. English follows the last one. */
const struct language *language_after(const struct language *language);

/* Sets the language for the whole program, which starts in English. If memory
 * runs out during the change, some messages stay in English. */
void language_use(const struct language *language);
const struct language *language_in_use(void);
/* Returns the translation, in the plural form for `count`, or NULL if none. */
const char *language_look_up(const char *english, int count);

#endif
