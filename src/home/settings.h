/* The player's choices, in one text file that they may also edit by hand. */
#ifndef HOME_SETTINGS_H
#define HOME_SETTINGS_H

#include "base/text.h"
#include "home/home.h"

#define SETTINGS_FILE "settings"
#define SETTING_UNSET (-1)
#define SETTING_MOST_LAG_MS 1000
#define SETTING_LAST_PLACE 99 /* the `place` of the screen's bottom row */

enum setting {
#define SETTING(constant, ...) constant,
#include "home/setting_rows.inc"
#undef SETTING
    SETTINGS
};

/* The description of one setting. The rows are in setting_rows.inc. */
struct setting_row {
    const char *name; /* as the file spells it */
    /* The choices as the file spells them, and as the screen shows them. Each
     * list ends with NULL. A lag has neither list, and the language and a
     * setting with no `place` need no `shown`. */
    const char *const *words, *const *shown;
    int default_value; /* a lag, or an index into `words` */
    /* Whether the value is a network delay in milliseconds, not a choice. */
    bool is_lag;
    /* The settings screen sorts its rows by this number. A setting with 0 has
     * no row of its own, and no `label` or `about`. */
    int place;
    const char *label, *about; /* its name on screen, and a line of help */
};

extern const struct setting_row setting_rows[SETTINGS];

/* The values of the `look` setting, which README.md shows in pictures. */
enum look {
    LOOK_AUTO,   /* the best that suits the terminal and the connection */
    LOOK_COLOUR, /* a painting in 24-bit colour */
    LOOK_INK,    /* a painting in 256 colours, with its scenery in greys */
    LOOK_LINES,  /* coloured outlines */
    LOOK_MONO,   /* outlines with no colour */
    LOOK_ASCII,  /* coloured ASCII */
    LOOK_PLAIN   /* ASCII with no colour */
};

struct settings {
    int value[SETTINGS]; /* a lag, an index into `words`, or SETTING_UNSET */
};

struct settings settings_none(void); /* all are SETTING_UNSET */
/* Returns how many choices a setting has, which is 0 for a lag. */
int setting_choices(enum setting setting);

/* Reads SETTINGS_FILE in `folder`. Whatever it omits is SETTING_UNSET, and a
 * missing file is no fault. A bad line makes this return false, with the fault
 * "FILE:LINE: cause", but the other lines are still loaded. */
bool settings_load(const struct home *folder, struct settings *settings,
                   struct fault *fault);
/* Changes one setting's line, and keeps the rest of the file as it is. */
bool settings_store(const struct home *folder, enum setting setting, int value,
                    struct fault *fault);
/* Returns a setting's line for the file, without a newline. */
struct sentence settings_line(enum setting setting, int value);

#endif
