/* The block characters that a painting is shown in, and the part of a cell that
 * each one covers. A painting has several samples, or dots of colour, in each
 * cell. */
#ifndef PAINT_BLOCKS_H
#define PAINT_BLOCKS_H

#include "term/colour.h"
#include "term/grid.h"

#define SAMPLES_ACROSS 4
/* A cell is 12 samples high if the terminal draws sextants, the block
 * characters of 2 x 3 parts. Otherwise it is 8. */
#define MOST_SAMPLES_DOWN 12
#define MOST_SAMPLES (SAMPLES_ACROSS * MOST_SAMPLES_DOWN)
#define MOST_BLOCKS 72

/* A run of sample rows, from `first` to just before `end`, in each of which a
 * block covers the samples whose bits are set in `pattern`. */
struct band_of_rows {
    uint8_t pattern, first, end;
};

struct block {
    uint32_t glyph;
    int covered; /* how many samples the glyph covers */
    /* For each row of samples, bit x is set if the glyph covers sample x. */
    uint8_t rows[MOST_SAMPLES_DOWN];
    /* `rows` again, with equal neighbours joined and empty rows left out, for
     * speed. A band whose pattern is 0 ends the list. */
    struct band_of_rows bands[MOST_SAMPLES_DOWN + 1];
};

/* The blocks that a display can show. Of two blocks that are each other's
 * inverse only one is listed, since swapping its colours gives the other. */
struct block_set {
    int samples_down;
    int count;
    struct block list[MOST_BLOCKS];
};

void blocks_for_display(struct block_set *blocks,
                        const struct display *display);
/* Whether a glyph covers a point of its cell. `x` and `y` run from 0 to 1, from
 * the top left. A glyph that is not a block covers nothing. */
bool block_covers(uint32_t glyph, double x, double y);
/* The colour of a cell seen from afar, ignoring any text in it. */
colour block_mean_colour(const struct cell *cell);

#endif
