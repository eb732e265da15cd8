/* What the player can ask of the terminal layer. */
#ifndef TERM_OPTIONS_H
#define TERM_OPTIONS_H

#include <stdbool.h>

#include "base/nanos.h"

enum blocks { BLOCKS_AUTO, BLOCKS_SEXTANTS, BLOCKS_QUADRANTS };

struct term_options {
    bool ascii, no_colour;
    bool few_colours; /* so that the scene is drawn in lines */
    enum blocks blocks;
    bool calm;
    bool no_mouse;
    bool no_suspend;
    int fps;
    nanos lag;
};

#endif
