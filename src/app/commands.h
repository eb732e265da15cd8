/* The program's commands and options, and what each command does. */
#ifndef APP_COMMANDS_H
#define APP_COMMANDS_H

#include "formats/match_code.h"
#include "profile/preferences.h"
#include "ui/route.h"

#define MOST_OPERANDS 4

enum option_name {
    OPTION_POT,
    OPTION_SEED,
    OPTION_AGAINST,
    OPTION_UNTIMED,
    OPTION_ASCII,
    OPTION_NO_COLOR,
    OPTION_NO_MOUSE,
    OPTION_FPS,
    OPTION_LAG,
    OPTION_HELP,
    OPTION_VERSION,
    OPTIONS
};

struct option_row {
    const char *name, *value, *about; /* for --help; `value` is "" for a flag */
};

/* One run of the program: its arguments, and the values read from them. */
struct invocation {
    const struct command *command;
    const char *operand[MOST_OPERANDS], *option[OPTIONS]; /* NULL if absent */
    struct flags flags;
    struct route route; /* leads to the first screen */
    const char *shared_path;
    const char *file; /* a record or a trial to load before playing, or NULL */
    bool file_is_trial, starts_match;
    struct layout_name layout; /* from --seed */
    enum occupant opponent;
    struct launch launch;                /* the throw that `trace` prints */
    const struct command *guest_command; /* what a guest asked for, or NULL */
    const char *key_file; /* where sshd says how the guest got in, or NULL */
    nanos idle_limit;     /* 0 for no limit */
};

struct command {
    const char *name, *operands, *about; /* as --help shows them */
    int least_operands, most_operands;
    /* Optional. Checks the arguments, and stores their values. */
    bool (*read)(struct invocation *invocation, struct fault *fault);
    /* A command with `print` and `screen` prints only if it is piped. */
    bool (*print)(const struct invocation *invocation, struct fault *fault);
    enum screen_name screen;
    enum mode mode; /* which daily, for SCREEN_DAILY */
    /* An option that some command lists here is refused by all the others. */
    bool takes[OPTIONS];
    bool for_guests, prints_for_guests; /* a guest may run it; may pipe it */
    bool asks_guests_name; /* asks even a guest with an unknown ssh key */
};

extern const struct option_row option_rows[OPTIONS];
/* The title menu comes first, and a row with no name ends the table. */
extern const struct command commands[];

/* Returns NULL if no command has this name. */
const struct command *command_named(const char *name);
/* Returns an environment variable, or NULL if it is unset or empty. */
const char *command_variable(const char *name);
/* Parses an argument. If the text is NULL, the value keeps its default. */
bool command_number(const struct quantity *quantity, const char *text,
                    int *value, struct fault *fault);

#endif
