/* Finds room for a panel where it hides neither the puzzle nor other panels. */
#ifndef WIDGETS_CLEARING_H
#define WIDGETS_CLEARING_H

#include "paint/canvas.h"
#include "physics/field.h"

/* Tags the cells of the bodies, the thrower, the streamer and the meter as
 * TAG_PUZZLE. Call it when the scene has been drawn, before any panel. */
void clearing_mark_puzzle(struct canvas *canvas, const struct field *field);
/* Moves a box to the nearest place, from `top_row` down to the verdict's row,
 * where it hides least. Returns whether it hides nothing there. */
bool clearing_find(const struct canvas *canvas, int top_row, struct box *box);

#endif
