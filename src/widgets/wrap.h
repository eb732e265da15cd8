/* Breaking text into lines, with or without spaces between its words. */
#ifndef WIDGETS_WRAP_H
#define WIDGETS_WRAP_H

#include "base/text.h"
#include "paint/canvas.h"

/* This many rows hold the longest notice in the narrowest window. */
#define WRAP_MOST_ROWS (LEAST_ROWS - 1)

struct paragraph {
    int rows;
    int cols; /* the width of the widest row */
    struct sentence row[WRAP_MOST_ROWS];
};

/* Returns the first line of `*text`, at most `cols` wide, and moves `*text`
 * past that line. The text must not be empty. */
struct sentence wrap_line(const struct canvas *canvas, const char **text,
                          int cols);
/* Wraps a text, and drops any rows after `most_rows`. Words are split only if
 * the text would otherwise need more rows than that. */
struct paragraph wrap_paragraph(const struct canvas *canvas, const char *text,
                                int cols, int most_rows);
/* Returns the row after the paragraph. */
int wrap_draw(struct canvas *canvas, int col, int row, enum ink ink,
              const struct paragraph *words);

#endif
