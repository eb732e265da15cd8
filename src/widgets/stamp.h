/* A square red seal with four characters, as a collector stamps on a painting.
 * Only the painted looks show it. */
#ifndef WIDGETS_STAMP_H
#define WIDGETS_STAMP_H

#include "paint/canvas.h"

/* The stamp's size, with its rim. */
#define STAMP_COLS 6
#define STAMP_ROWS 4

/* `words` is four Chinese characters. They are carved as on a real seal: down
 * the right side, and then down the left. */
void stamp_draw(struct canvas *canvas, int col, int row, const char *words);
/* Stamps a result, with words of praise if it is perfect. */
void stamp_result(struct canvas *canvas, int col, int row, bool is_perfect);

#endif
