/* A picture as a grid of character cells, and what the terminal can display. */
#ifndef TERM_GRID_H
#define TERM_GRID_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

/* A larger window shows the game in its top left corner. */
#define GRID_MOST_COLS 512
#define GRID_MOST_ROWS 200
/* The glyph of the cell under the right half of a wide character. */
#define GLYPH_COVERED 0

/* The number of colours on a display with 24-bit colour. */
#define ALL_COLOURS (1 << 24)

enum { CELL_BOLD = 1, CELL_REVERSE = 2 };

/* A cell has no padding bytes, so that cells can be compared with memcmp(). */
struct cell {
    uint32_t glyph;    /* a Unicode code point */
    uint16_t marks[2]; /* combining characters, or 0 */
    /* A colour is 0xRRGGBB, or a number from 0 to 7 on a display with 8. */
    unsigned fg : 24;
    unsigned style : 8; /* CELL_BOLD and CELL_REVERSE bits */
    unsigned bg : 24;
    unsigned
        tag : 8; /* marks buttons and the like (paint/canvas.h); not sent */
};

/* The window's size, and what the game may draw with and expect as input. */
struct display {
    int cols, rows;
    int colours;  /* 0 or 8; or, with Unicode, 256 or ALL_COLOURS */
    bool unicode; /* whether the picture may use Unicode */
    /* Whether text may use Unicode, even if the picture must be ASCII. */
    bool any_script;
    bool sextants; /* whether to draw with block characters of 2 x 3 pixels */
    bool wedges;   /* whether to use blocks with a slanted edge too */
    bool calm;   /* show little motion, as asked or because the link is slow */
    bool mouse;  /* whether the mouse is on, and the terminal can report it */
    bool key_up; /* whether letting go of Space is reported */
    bool touch;  /* whether the pointer seems to be a finger */
    /* The terminal draws characters such as ▀ two cells wide. */
    bool wide_ambiguous;
};

/* Where the real cursor rests. Input methods and screen readers follow it. With
 * CURSOR_NOWHERE, the picture asks for no particular place. */
struct cursor {
    enum { CURSOR_NOWHERE, CURSOR_HIDDEN, CURSOR_SHOWN } state;
    int col, row;
};

struct grid {
    int cols, rows;
    struct cell *cells;
    struct cursor cursor;
};

/* The cells are zeroed. On failure the grid is as it was. */
bool grid_resize(struct grid *grid, int cols, int rows);
void grid_free(struct grid *grid);

/* Returns NULL for a place outside the grid. */
static inline struct cell *
grid_at(const struct grid *grid, int col, int row)
{
    if (col < 0 || col >= grid->cols || row < 0 || row >= grid->rows)
        return NULL;
    return &grid->cells[row * grid->cols + col];
}

#endif
