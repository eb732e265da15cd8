#include "profile/preferences.h"

#include "site/site.h"
#include "term/grid.h"

struct preferences
preferences_from(const struct flags *flags)
{
    return (struct preferences){.flags = *flags, .stored = settings_none()};
}

void
preferences_load(struct preferences *preferences, const struct home *folder)
{
    preferences->folder = *folder;
    preferences->has_complaint =
        !settings_load(folder, &preferences->stored, IGNORE_FAULT);
}

struct preferences
preferences_of_user(const struct flags *flags)
{
    struct preferences preferences = preferences_from(flags);
    struct home folder;

    home_locate_settings(&folder);
    preferences_load(&preferences, &folder);
    return preferences;
}

struct fault
preferences_complaint(const struct preferences *preferences)
{
    struct fault complaint = {""};

    if (preferences->has_complaint)
        settings_load(&preferences->folder, &(struct settings){0}, &complaint);
    return complaint;
}

bool
preferences_set(struct preferences *preferences, enum setting setting,
                int value, struct fault *fault)
{
    struct flags *flags = &preferences->flags;

    if (setting_rows[setting].is_lag && flags->lag_by_variable)
        flags->lag_given = flags->lag_by_variable = false;
    preferences->stored.value[setting] = value;
    return settings_store(&preferences->folder, setting, value, fault);
}

int
preferences_value(const struct preferences *preferences, enum setting setting)
{
    int value = preferences->stored.value[setting];

    return value != SETTING_UNSET ? value : setting_rows[setting].default_value;
}

const char *
preferences_overridden_by(const struct preferences *preferences,
                          enum setting setting)
{
    const struct flags *flags = &preferences->flags;
    /* ASCII is always in English, and only a coloured scene has blocks. */
    bool affects_look = setting == SETTING_LOOK || setting == SETTING_BLOCKS;

    if (flags->term.ascii && (affects_look || setting == SETTING_LANGUAGE))
        return "--ascii";
    if (flags->term.no_colour && affects_look)
        return flags->no_colour_by_variable ? "NO_COLOR" : "--no-color";
    if (setting == SETTING_MOUSE)
        return flags->term.no_mouse ? "--no-mouse" : NULL;
    if (setting == SETTING_UNTIMED)
        return flags->untimed ? "--untimed" : NULL;
    if (setting_rows[setting].is_lag && flags->lag_given)
        return flags->lag_by_variable ? "TOUHU_LAG" : "--lag";
    return NULL;
}

enum setting
preferences_lag_setting(enum relay_kind relay)
{
    static const enum setting settings[RELAY_KINDS] = {
        [RELAY_NONE] = SETTING_LAG,
        [RELAY_TMUX] = SETTING_LAG_TMUX,
        [RELAY_SCREEN] = SETTING_LAG_SCREEN,
        [RELAY_ZELLIJ] = SETTING_LAG_ZELLIJ,
        [RELAY_MOSH] = SETTING_LAG_MOSH,
    };

    return settings[relay];
}

bool
preferences_know_lag(const struct preferences *preferences,
                     enum relay_kind relay)
{
    return preferences->flags.lag_given ||
           preferences->stored.value[preferences_lag_setting(relay)] !=
               SETTING_UNSET;
}

bool
preferences_untimed(const struct preferences *preferences)
{
    return preferences->flags.untimed ||
           preferences_value(preferences, SETTING_UNTIMED);
}

const struct language *
preferences_language(const struct preferences *preferences)
{
    int choice = preferences_value(preferences, SETTING_LANGUAGE);

    return choice > 0
               ? &languages[choice - 1]
               : language_of_environment(site_config()->language,
                                         preferences->flags.term.is_guest);
}

struct term_options
preferences_for_terminal(const struct preferences *preferences,
                         enum relay_kind relay)
{
    struct term_options options = preferences->flags.term;
    int look = preferences_value(preferences, SETTING_LOOK);

    options.ascii |= look == LOOK_ASCII || look == LOOK_PLAIN;
    options.no_colour |= look == LOOK_MONO || look == LOOK_PLAIN;
    options.colours = look == LOOK_COLOUR  ? ALL_COLOURS
                      : look == LOOK_INK   ? 256
                      : look == LOOK_LINES ? 8
                                           : 0;
    options.blocks =
        (enum blocks)preferences_value(preferences, SETTING_BLOCKS);
    options.calm = preferences_value(preferences, SETTING_MOTION) != 0;
    options.no_mouse |= !preferences_value(preferences, SETTING_MOUSE);
    if (!preferences->flags.lag_given)
        options.lag = MILLISECONDS(
            preferences_value(preferences, preferences_lag_setting(relay)));
    return options;
}
