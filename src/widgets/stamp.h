/* A stamp is a decoration: a red square with four Chinese characters, like a
 * collector's seal on a painting. Only the colour and ink looks show it. */
#ifndef WIDGETS_STAMP_H
#define WIDGETS_STAMP_H

#include "base/nanos.h"
#include "paint/canvas.h"

/* The stamp's size, with its rim. */
#define STAMP_COLS 6
#define STAMP_ROWS 4

/* `words` is four Chinese characters. They are carved as on a real seal: down
 * the right side, and then down the left. */
void stamp_draw(struct canvas *canvas, int col, int row, const char *words);
/* Draws the stamp for a game's result. It says "a hundred shots, a hundred
 * hits" if `is_perfect`, and otherwise "the seal of pitch-pot". */
void stamp_result(struct canvas *canvas, int col, int row, bool is_perfect);
/* Draws a stamp being made, `age` after that began: the seal comes down, and
 * leaves its mark. On a calm display the mark is there at once. */
void stamp_press(struct canvas *canvas, int col, int row, const char *words,
                 nanos age);
/* The same, in a dark ink other than red. */
void stamp_press_in(struct canvas *canvas, int col, int row, const char *words,
                    nanos age, enum ink ink);
/* Returns the age at which that picture next changes, or NEVER. */
nanos stamp_next_change(const struct canvas *canvas, nanos age);

#endif
