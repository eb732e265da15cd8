/* The player's settings and flags that concern the terminal. */
#ifndef TERM_OPTIONS_H
#define TERM_OPTIONS_H

#include <stdbool.h>

#include "base/nanos.h"

/* Whether to draw with block characters of 2 x 3 pixels, or of 2 x 2. */
enum blocks { BLOCKS_AUTO, BLOCKS_SEXTANTS, BLOCKS_QUADRANTS };

struct term_options {
    bool ascii, no_colour;
    int colours; /* as in struct display (term/grid.h), or 0 for automatic */
    enum blocks blocks;
    bool calm; /* the player asked for little motion */
    bool no_mouse;
    /* A visitor over ssh must stay in the game. So Ctrl-Z is ignored, Ctrl-\
     * acts as Ctrl-C, and no other program is run. */
    bool is_guest;
    int fps;   /* the most frames to send in a second */
    nanos lag; /* a network delay, set by the player, that cannot be measured */
};

#endif
