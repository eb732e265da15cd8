/* A "loose" glyph is one that a terminal set up for Chinese, Japanese or Korean
 * may make two cells wide, though ncurses counts one. The drawing code
 * (paint/canvas.h) has left two cells for it. ncurses is given blanks there,
 * and we send the glyph ourselves. */
#ifndef TERM_LOOSE_H
#define TERM_LOOSE_H

#include "term/buffer.h"
#include "term/grid.h"

bool loose_glyph_is_in_row(const struct grid *grid, int row);
/* Adds the bytes that draw every loose glyph in the grid, and leaves the cursor
 * anywhere. `colours` is as in struct display. */
void loose_add_glyphs(const struct grid *grid, int colours, struct buffer *out);

#endif
