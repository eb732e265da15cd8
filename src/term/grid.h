/* A picture as plain cells, and what the terminal can show of one. */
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

enum { CELL_BOLD = 1, CELL_REVERSE = 2 };

/* No padding, so that cells compare with memcmp. */
struct cell {
    uint32_t glyph;
    uint16_t marks[2]; /* combining characters, or 0 */
    uint8_t fg, bg;    /* numbers below display.colours */
    uint8_t style;
    uint8_t tag; /* for whoever draws; the terminal ignores it */
};

struct display {
    int cols, rows;
    int colours; /* 0, 8 or 256 */
    bool unicode;
    bool any_script; /* for text, even while a slow link keeps the picture to
                        ASCII */
    bool sextants;
    bool calm; /* the player, or a slow link, wants little motion */
    bool mouse;
    bool key_up;
    bool touch;
    bool wide_ambiguous; /* it is set up for CJK: see charset.h */
};

/* Where the real cursor rests, for input methods and screen readers to follow.
 */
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

/* NULL outside the grid. */
static inline struct cell *
grid_at(const struct grid *grid, int col, int row)
{
    if (col < 0 || col >= grid->cols || row < 0 || row >= grid->rows)
        return NULL;
    return &grid->cells[row * grid->cols + col];
}

#endif
