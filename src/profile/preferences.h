/* The settings in force: the player's file, with the command line over it. */
#ifndef PROFILE_PREFERENCES_H
#define PROFILE_PREFERENCES_H

#include "base/language.h"
#include "home/settings.h"
#include "term/facts.h"
#include "term/options.h"

/* What the command line and the environment asked for. */
struct flags {
    struct term_options term;
    bool lag_given;
    bool untimed;
    /* Whether it was TOUHU_LAG or NO_COLOR that asked, and not the option. */
    bool lag_by_variable, no_colour_by_variable;
};

struct preferences {
    struct flags flags;
    struct home folder;
    struct settings stored;
    bool has_complaint; /* about the file, until it has been shown */
};

/* With no file yet. */
struct preferences preferences_from(const struct flags *flags);
void preferences_load(struct preferences *preferences,
                      const struct home *folder);
/* What is wrong with the file, in the language that is in use by now. */
struct fault preferences_complaint(const struct preferences *preferences);
/*
 * It holds for this run even if it cannot be stored. A lag that is set now also
 * replaces TOUHU_LAG for this run, since a guest cannot unset a server's.
 */
bool preferences_set(struct preferences *preferences, enum setting setting,
                     int value, struct fault *fault);
void preferences_set_for_this_run(struct preferences *preferences,
                                  enum setting setting, int value);

/* As stored, or else the default. */
int preferences_value(const struct preferences *preferences,
                      enum setting setting);
/* The option or variable that overrides a setting, or NULL. */
const char *preferences_overridden_by(const struct preferences *preferences,
                                      enum setting setting);
enum setting preferences_lag_setting(enum relay_kind relay);
/* Whether any lag, even none, has been given for this way of connecting. */
bool preferences_know_lag(const struct preferences *preferences,
                          enum relay_kind relay);
bool preferences_untimed(const struct preferences *preferences);
/* As set, or else by the environment; whether or not it can be shown. */
const struct language *
preferences_language(const struct preferences *preferences);
struct term_options
preferences_for_terminal(const struct preferences *preferences,
                         enum relay_kind relay);

#endif
