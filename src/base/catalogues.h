/* The translations, which the build makes from po/. They are compiled into the
 * program, since gettext() needs a locale that a server rarely has. */
#ifndef BASE_CATALOGUES_H
#define BASE_CATALOGUES_H

#define ENGLISH (&languages[0])

struct language {
    const char *code;    /* such as "zh_CN" */
    const char *name;    /* written in the language itself */
    const char *locales; /* the locales it is for, parted by spaces */
    /* Strings end to end, each with its NUL. An entry is the English text, its
     * translation's plural forms, and "". An empty entry ends the list. */
    const char *messages;
    int (*plural_form)(int count); /* which form to use, from 0 */
};

/* The list ends with an entry whose code is NULL. */
extern const struct language languages[];
/* The values of the language setting: "auto", each code in order, and NULL. */
extern const char *const language_choices[];

#endif
