#include "base/language.h"

#include <stdlib.h>
#include <string.h>
#include <strings.h>

#include "base/array.h"
#include "base/macros.h"
#include "base/text.h"

static struct {
    const struct language *language;
    const char **entries; /* sorted by their English text */
    int count;
} in_use = {ENGLISH, NULL, 0};

/* Tries ever shorter starts of the name, so that zh_TW is found before zh. */
static const struct language *
language_find(const char *locale)
{
    struct sentence name = text_start(locale, strcspn(locale, ".@:"));

    for (char *dash; (dash = strchr(name.text, '-')) != NULL;)
        *dash = '_';
    for (;;) {
        char *last_part = strrchr(name.text, '_');

        for (const struct language *language = languages;
             language->code != NULL; language++)
            if (text_has_word(language->locales, name.text))
                return language;
        if (last_part == NULL)
            return NULL;
        *last_part = '\0';
    }
}

const struct language *
language_named(const char *name)
{
    /* Each row is a locale, and then its other names, up to a NULL. */
    static const char *const other_names[][7] = {
        {"zh", "Chinese", "中文"},
        {"zh_CN", "Simplified Chinese", "简体", "簡體中文"},
        {"zh_TW", "Traditional Chinese", "繁體", "繁体", "繁体中文",
         "正體中文"},
        {"en", "英文"},
    };

    for (const struct language *language = languages; language->code != NULL;
         language++)
        if (strcasecmp(name, language->name) == 0)
            return language;
    for (int i = 0; i < COUNT(other_names); i++)
        for (int j = 1; other_names[i][j] != NULL; j++)
            if (strcasecmp(name, other_names[i][j]) == 0)
                return language_find(other_names[i][0]);
    return strchr(name, ' ') == NULL ? language_find(name) : NULL;
}

const char *
language_locale(const char *category)
{
    const char *const variables[] = {"LC_ALL", category, "LANG"};

    for (int i = 0; i < COUNT(variables); i++) {
        const char *locale = getenv(variables[i]);

        if (locale != NULL && *locale != '\0')
            return locale;
    }
    return "";
}

const struct language *
language_of_environment(const struct language *fallback, bool doubts_english)
{
    const char *locale = language_locale("LC_MESSAGES"),
               *list = getenv("LANGUAGE");
    const struct language *found = NULL;

    if (strcmp(locale, "C") == 0 || strcmp(locale, "POSIX") == 0)
        return ENGLISH;
    for (; list != NULL && found == NULL; list = strchr(list, ':')) {
        list += *list == ':';
        found = language_find(list);
    }
    if (found != NULL)
        return found;
    found = language_find(locale);
    if (found == ENGLISH && doubts_english && locale == getenv("LANG"))
        return fallback;
    return found != NULL ? found : fallback;
}

const struct language *
language_after(const struct language *language)
{
    return language[1].code != NULL ? language + 1 : ENGLISH;
}

static const char *
next_text(const char *text)
{
    return text + strlen(text) + 1;
}

static int
compare_entries(const void *a, const void *b)
{
    return strcmp(*(const char *const *)a, *(const char *const *)b);
}

void
language_use(const struct language *language)
{
    if (language == in_use.language)
        return;
    free(in_use.entries);
    in_use.entries = NULL;
    in_use.count = 0;
    in_use.language = language;
    for (const char *text = language->messages; *text != '\0'; text++) {
        if (!ARRAY_APPEND(in_use.entries, in_use.count, text))
            break;
        while (*text != '\0')
            text = next_text(text);
    }
    if (in_use.count > 0)
        qsort(in_use.entries, (size_t)in_use.count, sizeof *in_use.entries,
              compare_entries);
}

const struct language *
language_in_use(void)
{
    return in_use.language;
}

const char *
language_look_up(const char *english, int count)
{
    const char *const *entry =
        in_use.count > 0
            ? bsearch(&english, in_use.entries, (size_t)in_use.count,
                      sizeof *in_use.entries, compare_entries)
            : NULL;

    if (entry == NULL)
        return NULL;
    const char *text = next_text(*entry);

    for (int form = in_use.language->plural_form(count);
         form > 0 && *next_text(text) != '\0'; form--)
        text = next_text(text);
    return text;
}
