/* The program's commands and options, and what each command does. */
#ifndef APP_COMMANDS_H
#define APP_COMMANDS_H

#include "formats/match_code.h"
#include "profile/preferences.h"
#include "ui/route.h"

#define MOST_OPERANDS 4

/* The options, such as --pot. option_rows in commands.c describes each. */
enum option_name {
    OPTION_POT,
    OPTION_SEED,
    OPTION_AGAINST,
    OPTION_STAGE,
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
    /* As --help shows them: "--fps", "N", and a line of help. `value` is "" for
     * an option that takes none. */
    const char *name, *value, *about;
    bool for_guests; /* an ssh visitor (a guest) may give it */
};

/* One run of the program: its arguments, and the values read from them. */
struct invocation {
    const struct command *command;
    const char *operand[MOST_OPERANDS], *option[OPTIONS]; /* NULL if absent */
    struct flags flags;
    struct route route;      /* leads to the first screen */
    const char *shared_path; /* the folder that all players share */
    const char *file;        /* a file to load before playing, or NULL */
    bool file_is_trial;      /* `file` is a puzzle, not a stored game */
    bool starts_match;       /* the command is `match` */
    /* From --seed, which names the scenes of a match. */
    struct layout_name layout;
    enum occupant opponent; /* from --against */
    struct launch launch;   /* the throw whose flight `touhu trace` prints */
    /* What the ssh visitor asked `touhu guest` to run; otherwise NULL. `route`
     * and `layout` are then those of that request. */
    const struct command *guest_command;
    const char *key_file; /* the file with that visitor's ssh key, or NULL */
    /* The game ends after this long without input; 0 for no limit. */
    nanos idle_limit;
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
