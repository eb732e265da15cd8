/* The player's settings and flags that concern the terminal. */
#ifndef TERM_OPTIONS_H
#define TERM_OPTIONS_H

#include <stdbool.h>

#include "base/nanos.h"

enum blocks { BLOCKS_AUTO, BLOCKS_SEXTANTS, BLOCKS_QUADRANTS };

struct term_options {
    bool ascii, no_colour;
    bool few_colours; /* whether to use 8 colours, and so draw outlines */
    enum blocks blocks;
    bool calm; /* the player asked for little motion */
    bool no_mouse;
    bool no_suspend; /* Ctrl-Z is ignored, and Ctrl-\ acts as Ctrl-C */
    int fps;
    nanos lag; /* a delay that the player set, since the game cannot see it */
};

#endif
