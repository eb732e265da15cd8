/* The program's commands and options, and what each command does. */
#ifndef APP_COMMANDS_H
#define APP_COMMANDS_H

#include "app/invocation.h"

struct option_row {
    /* As --help shows them: "--fps", "N", and a line of help. `value` is "" for
     * an option that takes none. */
    const char *name, *value, *about;
    bool for_guests; /* an ssh visitor (a guest) may give it */
};

struct command {
    const char *name, *operands, *about; /* as --help shows them */
    int least_operands, most_operands;
    /* Optional. Checks the arguments, and stores their values. This and `print`
     * return false on failure. */
    bool (*read)(struct invocation *invocation, struct fault *fault);
    /* Optional. Prints the command's output. A command that also has a `screen`
     * prints only if stdout is not a terminal. */
    bool (*print)(const struct invocation *invocation, struct fault *fault);
    /* The first screen, or SCREEN_NONE for a command that only prints. */
    enum screen_name screen;
    enum mode mode; /* which kind of daily match, for SCREEN_DAILY */
    /* The options that are special to this command. An option that no command
     * lists is accepted by all. */
    bool takes[OPTIONS];
    bool for_guests;        /* an ssh visitor (a guest) may ask for it */
    bool prints_for_guests; /* a guest with no terminal gets `print` */
    /* Whether a guest with a new ssh key must first pass the login screen. A
     * guest with no key always must. */
    bool asks_guests_name;
};

extern const struct option_row option_rows[OPTIONS];
/* The first row opens the main menu, for when no command is given. A row with
 * no name ends the table. */
extern const struct command commands[];

/* Returns NULL if no command has this name. */
const struct command *command_named(const char *name);
/* Returns an environment variable, or NULL if it is unset or empty. */
const char *command_variable(const char *name);

#endif
