/* Works out which terminal this is, and so which colours and blocks it can
 * draw. No one question finds that out, and ssh seldom forwards COLORTERM. */
#ifndef TERM_IDENTITY_H
#define TERM_IDENTITY_H

#include "term/facts.h"
#include "term/tmux.h"

/* Sets a 24-bit colour, and asks the terminal which colour is set (DECRQSS). */
#define ASK_COLOUR "\033[48;2;1;2;3m\033P$qm\033\\\033[m"

/* The finest blocks that a terminal draws. Wedges come with sextants. */
enum fineness { DRAWS_QUADRANTS, DRAWS_SEXTANTS, DRAWS_WEDGES };

struct identity {
    /* These come from the environment. */
    const char *term;
    int described_colours; /* what terminfo gives for TERM */
    bool has_colorterm;    /* COLORTERM promises 24-bit colour */
    bool is_in_tmux, is_in_screen;
    enum tmux_colours tmux;

    /* These come from the terminal's answers, and are zero until then. */
    char name[TERMINAL_NAME_SIZE];
    int model, version; /* the reply to CSI > c */
    bool kept_colour;   /* ASK_COLOUR brought back the colour that it set */
};

struct identity identity_from_environment(int described_colours,
                                          bool may_run_tmux);
/* Takes the text of the terminal's answer to ASK_COLOUR. */
void identity_take_colour(struct identity *identity, const char *answer);

/* Returns the most colours that are sure to come out right. */
int identity_colours(const struct identity *identity);
/* Whether ASK_COLOUR could find more colours, and is sure not to be printed. */
bool identity_wants_colour_question(const struct identity *identity);
enum fineness identity_fineness(const struct identity *identity);

#endif
