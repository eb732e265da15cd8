/* A small bar chart, with its scale at the left. */
#ifndef WIDGETS_BARS_H
#define WIDGETS_BARS_H

#include "paint/canvas.h"

#define NO_BAR (-1)
#define BARS_SCALE_COLS 4

/* Draws values from 0 to 999, and makes the last one stand out. The box must
 * have a column for each, besides BARS_SCALE_COLS. Its last row is the axis,
 * with a label for each end. */
void bars_draw(struct canvas *canvas, struct box box, const int *values,
               int count, const char *first_label, const char *last_label);

#endif
