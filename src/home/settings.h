/* The player's choices, in one text file that they may also edit by hand. */
#ifndef HOME_SETTINGS_H
#define HOME_SETTINGS_H

#include "base/text.h"
#include "home/home.h"

#define SETTINGS_FILE "settings"
#define SETTING_UNSET (-1)
#define SETTING_MOST_LAG_MS 1000

enum setting {
    SETTING_LOOK,
    SETTING_MOUSE,
    SETTING_UNTIMED,
    SETTING_BLOCKS,
    SETTING_MOTION,
    SETTING_BELL,
    SETTING_LANGUAGE,
    SETTING_LESSON_TAKEN,
    /* A lag for each way of connecting, since it is wrong for any other. */
    SETTING_LAG,
    SETTING_LAG_TMUX,
    SETTING_LAG_SCREEN,
    SETTING_LAG_ZELLIJ,
    SETTING_LAG_MOSH,
    SETTINGS
};

enum look { LOOK_AUTO, LOOK_LINES, LOOK_MONO, LOOK_ASCII, LOOK_PLAIN, LOOKS };

struct settings {
    int value[SETTINGS]; /* a number, a choice's place, or SETTING_UNSET */
};

struct settings settings_none(void);
/* 0 for a number. */
int setting_choices(enum setting setting);

/*
 * A missing file is no fault. A bad line is skipped, and the rest still count;
 * the fault then reads "FILE:LINE: cause".
 */
bool settings_load(const struct home *folder, struct settings *settings,
                   struct fault *fault);
/* Changes that one line, and saves the file as user_file_write() does. */
bool settings_store(const struct home *folder, enum setting setting, int value,
                    struct fault *fault);
/* The line that says so, without its newline. */
struct sentence settings_line(enum setting setting, int value);

#endif
