/* The settings in force: the settings file, overridden by the command line and
 * the environment. A lag is a network delay that the player has set. */
#ifndef PROFILE_PREFERENCES_H
#define PROFILE_PREFERENCES_H

#include "base/language.h"
#include "home/settings.h"
#include "term/facts.h"
#include "term/options.h"

/* What the command line and the environment asked for. */
struct flags {
    struct term_options term;
    bool lag_given; /* whether `term.lag` was asked for */
    bool untimed;   /* --untimed: play without the timed power meter */
    /* These are true if TOUHU_LAG or NO_COLOR asked, rather than an option. */
    bool lag_by_variable, no_colour_by_variable;
};

struct preferences {
    struct flags flags;
    struct home folder;     /* where the settings file is */
    struct settings stored; /* the file's values, with this run's changes */
    bool has_complaint;     /* an error in the file is still to be shown */
};

/* Returns preferences with these flags, and reads no settings file. */
struct preferences preferences_from(const struct flags *flags);
/* Returns preferences with these flags and this Unix user's settings file. */
struct preferences preferences_of_user(const struct flags *flags);
/* Replaces `stored` with the settings file in `folder`, and sets
 * `has_complaint` if that file has an error. */
void preferences_load(struct preferences *preferences,
                      const struct home *folder);
/* Describes any error in the settings file, in the language now in use. */
struct fault preferences_complaint(const struct preferences *preferences);
/* Changes a setting and saves it. It returns false if saving fails, but the
 * change still holds for this run. A new lag also replaces TOUHU_LAG for this
 * run, since a visitor over ssh cannot unset that variable on the server. */
bool preferences_set(struct preferences *preferences, enum setting setting,
                     int value, struct fault *fault);

/* Returns the stored value, or else the default. It ignores the command line
 * and the environment. */
int preferences_value(const struct preferences *preferences,
                      enum setting setting);
/* Returns the name of the option or variable, such as "--ascii", that overrides
 * a setting, or NULL. */
const char *preferences_overridden_by(const struct preferences *preferences,
                                      enum setting setting);
/* Returns the lag setting for a relay, a program such as tmux or mosh that
 * stands between the game and the terminal. Each kind of relay has its own
 * setting. */
enum setting preferences_lag_setting(enum relay_kind relay);
/* Whether a lag, even of zero, has been given for this relay. */
bool preferences_know_lag(const struct preferences *preferences,
                          enum relay_kind relay);
/* Whether --untimed or the setting asks for the power to be set by hand. */
bool preferences_untimed(const struct preferences *preferences);
/* Returns the language that is set, or else the locale's or the site's. The
 * terminal may be unable to show it. */
const struct language *
preferences_language(const struct preferences *preferences);
/* Merges the flags with the settings that concern the terminal. `relay` picks
 * which lag setting applies. */
struct term_options
preferences_for_terminal(const struct preferences *preferences,
                         enum relay_kind relay);

#endif
