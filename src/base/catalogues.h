/* The translations, which the build makes from po/. They are compiled into the
 * program, since gettext() needs a locale that a server rarely has. */
#ifndef BASE_CATALOGUES_H
#define BASE_CATALOGUES_H

#define ENGLISH (&languages[0])

struct language {
    const char *code;    /* such as "zh_CN" */
    const char *name;    /* written in the language itself */
    const char *locales; /* space-separated, such as "zh_TW zh_HK" */
    /* NUL-terminated strings, one after another. Each message is its English
     * text, then each plural form of its translation, then an empty string. One
     * more empty string follows the last message. */
    const char *messages;
    int (*plural_form)(int count); /* the index of the form for a count */
};

/* English comes first, and an entry whose code is NULL ends the list. */
extern const struct language languages[];
/* The values of the language setting: "auto", each code in order, and NULL. */
extern const char *const language_choices[];

#endif
