/* Chooses the block character and the two colours that best show the samples of
 * one cell. */
#ifndef PAINT_FIT_H
#define PAINT_FIT_H

#include "paint/blocks.h"

/* What a sample is part of. Later roles take more care to be seen. */
enum role {
    ROLE_SCENERY,  /* it turns grey in the ink look */
    ROLE_COLOURED, /* it keeps its colour there, as people and seals do */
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
    bool in_ink; /* only the 256 colours may be used */
    /* How much squared error in each sample is worth one byte of output. */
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
