/* What the command line asks for. */
#ifndef APP_INVOCATION_H
#define APP_INVOCATION_H

#include "admin/order.h"
#include "formats/match_code.h"
#include "profile/preferences.h"
#include "ui/route.h"

/* A code that a chat program has wrapped may come in many pieces. */
#define MOST_OPERANDS (THROWS_CODE_MOST_DIGITS + 2)

/* The options, such as --pot. option_rows in commands.c describes each. */
enum option_name {
    OPTION_POT,
    OPTION_SEED,
    OPTION_AGAINST,
    OPTION_STAGE,
    OPTION_TO,
    OPTION_DATE,
    OPTION_SEASON,
    OPTION_BEST,
    OPTION_JSON,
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

/* One run of the program: its arguments, and the values read from them. */
struct invocation {
    const struct command *command;
    const char *operand[MOST_OPERANDS + 1],
        *option[OPTIONS]; /* NULL if absent */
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
    bool as_json;
    bool must_print; /* it prints even to a terminal */
    struct order
        order; /* what `touhu admin` is to do; `verb` is NULL otherwise */
    /* What the ssh visitor asked `touhu guest` to run; otherwise NULL. `route`
     * and `layout` are then those of that request. */
    const struct command *guest_command;
    const char *key_file; /* the file with that visitor's ssh key, or NULL */
    /* The game ends after this long without input; 0 for no limit. */
    nanos idle_limit;
};

#endif
