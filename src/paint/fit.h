/* Fitting chooses the block character and the two colours that best show the
 * samples (dots of colour; see blocks.h) of one cell. */
#ifndef PAINT_FIT_H
#define PAINT_FIT_H

#include "paint/blocks.h"

/* A sample's role says what kind of thing it belongs to. The later the role is
 * in this list, the more fitting does to keep that thing visible. */
enum role {
    ROLE_SCENERY,  /* it turns grey in the ink look */
    ROLE_COLOURED, /* it stays coloured in the ink look, as people do */
    ROLE_SOLID, /* its outline is crisp, and stands out from what is behind */
    ROLE_POT,   /* it is solid, and can hide an arrow that is inside it */
    ROLE_ARROW  /* it is drawn in one pure colour over everything else */
};

/* A sample is a colour, with its role in the top byte. */
typedef uint32_t sample;

static inline enum role
sample_role(sample s)
{
    return (enum role)(s >> 24);
}

struct fitting {
    struct block_set blocks;
    bool in_ink; /* the look is "ink", which has only 256 colours */
    /* The price of one byte of output, as a squared error in the colour of
     * every sample. A higher thrift gives a coarser picture in fewer bytes. */
    int thrift;
    int solid_thrift; /* the least thrift inside a solid thing */
};

/*
 * `samples` holds a cell's samples in reading order. `left` is the cell before
 * it in the row, whose colours cost no bytes to use again, or NULL. `before` is
 * the cell as it was until these samples were painted.
 */
struct cell fit_cell(const struct fitting *fitting, const sample *samples,
                     const struct cell *left, const struct cell *before);
/* Gives a colour as the terminal will show it. */
colour fit_shown(const struct fitting *fitting, colour c);
/* Roughly how many bytes it takes to send a cell after `left`. */
int fit_bytes(const struct cell *cell, const struct cell *left);

#endif
