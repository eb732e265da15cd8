/* The ledger is the file in a home that holds the player's totals, and says
 * which games are in them. It outlives those games. home/counting.h adds to it,
 * and docs/records.md gives its format. */
#ifndef HOME_LEDGER_H
#define HOME_LEDGER_H

#include "home/home.h"
#include "home/totals.h"

#define LEDGER_FILE ".ledger"
/* This has the same text, and takes the place of a ledger that is damaged. */
#define LEDGER_COPY ".ledger-copy"
#define LEDGER_GAMES 200
#define LEDGER_RUNS 64

enum counted {
    COUNTED_NOTHING, /* the game is unfinished, or its file is damaged */
    COUNTED_THROWS,  /* it is a banquet, whose result is in doubt */
    COUNTED_ALL,
    COUNTED_KINDS
};

struct ledger_game {
    struct home_entry entry; /* without its inode */
    enum counted counted;
    int64_t began; /* this tells it from a later game with the same file name */
};

/* A finished run of a stage of the Journey. */
struct ledger_run {
    int stage;
    int64_t began;
};

/* All zero is an empty ledger. */
struct ledger {
    struct totals totals;
    /* Every game up to this one is done with, unless it is in `games`. */
    struct home_entry through;
    int game_count, run_count;
    struct ledger_game games[LEDGER_GAMES]; /* in the order of home_list() */
    struct ledger_run runs[LEDGER_RUNS];    /* the latest to be counted first */
};

enum ledger_state {
    LEDGER_SOUND,
    LEDGER_MISSING,
    LEDGER_DAMAGED,
    LEDGER_UNUSABLE /* it cannot be opened, or a newer touhu wrote it */
};

/* Reads LEDGER_FILE or LEDGER_COPY. Unless it is sound, `ledger` is left empty.
 * For the last two states the fault names the file and the cause. */
enum ledger_state ledger_read(const struct home *home, const char *name,
                              struct ledger *ledger, struct fault *fault);
/* Gives the totals of whichever file is sound, and changes neither. */
void ledger_peek(const struct home *home, struct totals *totals);
/* Writes both files, and waits for the disk. */
bool ledger_write(const struct home *home, const struct ledger *ledger,
                  struct fault *fault);

#endif
