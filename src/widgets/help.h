/* The panel that lists a screen's keys, and explains what it shows. */
#ifndef WIDGETS_HELP_H
#define WIDGETS_HELP_H

#include "widgets/backdrop.h"
#include "widgets/prompt.h"

#define HELP_MOST_KEYS 40
#define HELP_MOST_NOTES 8

/* Some keys, and what they do. Both are untranslated, and marked with N_(). */
struct help_line {
    const char *keys;
    struct phrase text;
};

/* A zeroed help lists only the keys that work everywhere. */
struct help {
    bool game_goes_on; /* whether play continues while the help is open */
    int keys, notes;   /* how many of `key` and `note` are in use */
    const struct help_line *key[HELP_MOST_KEYS];
    const char *note[HELP_MOST_NOTES];
};

void help_add(struct help *help, const struct help_line *lines, int count);
/* Adds a paragraph under the keys. It is untranslated, and marked with N_(). */
void help_add_note(struct help *help, const char *note);
int help_pages(const struct help *help, const struct canvas *canvas);
/* Draws a page, counted from 0, over the scene that `backdrop` holds. */
void help_draw(const struct help *help, int page, struct canvas *canvas,
               struct backdrop *backdrop);

#endif
