/* What has been found out about the terminal and the network link to it. */
#ifndef TERM_FACTS_H
#define TERM_FACTS_H

#include <stdbool.h>

#include "base/nanos.h"

/* The game measures delay by requesting the cursor's position. A relay is a
 * program on the game's side of the network that answers such requests in the
 * terminal's place, and so hides the network's delay. */
enum relay_kind {
    RELAY_NONE,
    RELAY_TMUX,
    RELAY_SCREEN,
    RELAY_ZELLIJ,
    RELAY_MOSH,
    RELAY_KINDS
};

/* Whether a relay passes our requests on to the real terminal: it is not yet
 * known, it does, or it does not. */
enum passthrough { PASSTHROUGH_UNTRIED, PASSTHROUGH_OPEN, PASSTHROUGH_SHUT };

/* GNU screen and tmux give these numbers as their terminal type, in reply to
 * CSI > c. */
#define SCREEN_MODEL 83
#define TMUX_MODEL 84

#define TERMINAL_NAME_SIZE 40

struct term_facts {
    char name[TERMINAL_NAME_SIZE]; /* as the terminal reports it, or empty */
    enum relay_kind relay;
    enum passthrough passthrough;
    bool answers;     /* whether anything answers our requests */
    nanos round_trip; /* the time to whatever answers our requests, and back */
    nanos lag;        /* the delay assumed between a relay and the player */
};

static inline const char *
relay_name(enum relay_kind relay)
{
    static const char *const names[RELAY_KINDS] = {"", "tmux", "screen",
                                                   "zellij", "mosh"};

    return names[relay];
}

#endif
