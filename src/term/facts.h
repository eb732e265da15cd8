/* What has been found out about the terminal and the link to it. */
#ifndef TERM_FACTS_H
#define TERM_FACTS_H

#include <stdbool.h>

#include "base/nanos.h"

/* A program on our side of the link that answers for the terminal. */
enum relay_kind {
    RELAY_NONE,
    RELAY_TMUX,
    RELAY_SCREEN,
    RELAY_ZELLIJ,
    RELAY_MOSH,
    RELAY_KINDS
};

/* Whether it passes our requests on to the real terminal. */
enum passage { PASSAGE_UNTRIED, PASSAGE_OPEN, PASSAGE_SHUT };

#define TERMINAL_NAME_SIZE 40

struct term_facts {
    char name[TERMINAL_NAME_SIZE]; /* as the terminal gives it; may be empty */
    enum relay_kind relay;
    enum passage passage;
    bool answers;
    nanos round_trip; /* as far as replies come from */
    nanos lag;        /* allowed for, beyond whoever answers plain requests */
};

static inline const char *
relay_name(enum relay_kind relay)
{
    static const char *const names[RELAY_KINDS] = {"", "tmux", "screen",
                                                   "zellij", "mosh"};

    return names[relay];
}

#endif
