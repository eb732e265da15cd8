/* The command line, checked and turned into values. */
#ifndef APP_CLI_H
#define APP_CLI_H

#include <stdio.h>

#include "formats/match_code.h"
#include "profile/preferences.h"
#include "rules/record.h"

enum command {
    COMMAND_MENU,
    COMMAND_CLASSIC,
    COMMAND_MATCH,
    COMMAND_DAILY,
    COMMAND_TRIALS,
    COMMAND_TRIAL,
    COMMAND_BANQUET,
    COMMAND_WATCH,
    COMMAND_SCORES,
    COMMAND_SETTINGS,
    COMMAND_GUEST,
    COMMAND_REPLAY,
    COMMAND_VERIFY,
    COMMAND_SOLVE,
    COMMAND_TRACE,
    COMMAND_HELP,
    COMMAND_VERSION,
    COMMANDS
};

struct invocation {
    enum command command;
    struct flags flags;
    int pot_x; /* MOVING_POT if not given */
    struct layout_name layout;
    char table[NAME_SIZE]; /* or empty, for the lobby */
    int trial;             /* a shipped one's number, or 0 */
    enum occupant opponent;
    const char *file;
    struct launch launch;
    enum command guest_command; /* what the guest's ssh client asked for */
    const char *key_file; /* where sshd says how the guest got in, or NULL */
    nanos idle_limit;     /* 0 for none */
};

/* Reads the environment too. A fault is the caller's: exit status 2. */
bool cli_parse(int argc, const char *const *argv, struct invocation *invocation,
               struct fault *fault);
/* Even if the rest is wrong, since the language of that fault depends on it. */
bool cli_asks_for_ascii(int argc, const char *const *argv);
void cli_print_help(FILE *out);

#endif
