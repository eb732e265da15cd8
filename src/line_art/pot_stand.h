/* Draws what a raised pot stands on: a low block, or a panelled pedestal. */
#ifndef LINE_ART_POT_STAND_H
#define LINE_ART_POT_STAND_H

#include "paint/canvas.h"
#include "physics/pot.h"

/* Returns half the stand's width in world units, or 0 if there is no stand. */
int stand_half_width(const struct pot *pot);
void stand_stroke(struct canvas *canvas, const struct pot *pot);
/* Whether a row of cells at height `y` crosses only the panelled middle of a
 * pedestal, between its top and its base. Both lengths are in world units. */
bool stand_is_panelled_at(const struct pot *pot, double y, double row_height);

#endif
