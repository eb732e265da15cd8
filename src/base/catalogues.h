/*
 * The languages, as the build makes them from po/. They are part of the
 * program, since gettext() needs a locale that a server rarely has.
 */
#ifndef BASE_CATALOGUES_H
#define BASE_CATALOGUES_H

#define ENGLISH (&languages[0])

struct language {
    const char *code;
    const char *name;    /* in its own script */
    const char *locales; /* that it serves, with spaces between */
    /* Each entry is the English, its translation's forms and an empty text. An
     * empty entry ends them. */
    const char *messages;
    int (*plural_form)(int count);
};

/* The last has no code. */
extern const struct language languages[];
/* For the setting: "auto", the code of each in order, and NULL. */
extern const char *const language_choices[];

#endif
