/* Works out which terminal this is, and so which colours and blocks it can
 * draw. No one question finds that out, and ssh seldom forwards COLORTERM. */
#ifndef TERM_IDENTITY_H
#define TERM_IDENTITY_H

#include "term/facts.h"
#include "term/tmux.h"

/* Sets a 24-bit colour, and asks the terminal which colour is set (DECRQSS). */
#define ASK_COLOUR "\033[48;2;1;2;3m\033P$qm\033\\\033[m"

/* The finest block characters that a terminal draws. Quadrants divide a cell
 * into 2 x 2, sextants into 2 x 3, and wedges have a slanted edge. A terminal
 * that draws wedges draws sextants too. */
enum fineness { DRAWS_QUADRANTS, DRAWS_SEXTANTS, DRAWS_WEDGES };

struct identity {
    /* These come from the environment. */
    const char *term;      /* the value of TERM */
    int described_colours; /* what terminfo gives for TERM */
    bool has_colorterm;    /* COLORTERM promises 24-bit colour */
    bool is_in_tmux, is_in_screen;
    enum tmux_colours tmux;

    /* These come from the terminal's answers, and are zero until then. */
    char name[TERMINAL_NAME_SIZE];
    int model, version; /* the reply to CSI > c */
    bool kept_colour;   /* ASK_COLOUR brought back the colour that it set */
};

/* Fills in the members that come from the environment. Inside tmux, it runs the
 * tmux command to set `tmux`, but only if `may_run_tmux`. */
struct identity identity_from_environment(int described_colours,
                                          bool may_run_tmux);
/* Takes the text of the terminal's answer to ASK_COLOUR. */
void identity_take_colour(struct identity *identity, const char *answer);

/* Returns the most colours that are sure to come out right, such as 0, 8, 256
 * or ALL_COLOURS (term/grid.h). */
int identity_colours(const struct identity *identity);
/* Whether ASK_COLOUR could find more colours, and the terminal is sure not to
 * show it as stray text. */
bool identity_wants_colour_question(const struct identity *identity);
/* Judges by the terminal's name and version. An unknown one gets quadrants. */
enum fineness identity_fineness(const struct identity *identity);

#endif
