/* Draws what a raised pot stands on: a low block, or a panelled pedestal. */
#ifndef LINE_ART_POT_STAND_H
#define LINE_ART_POT_STAND_H

#include "paint/canvas.h"
#include "physics/pot.h"

/* Returns 0 if the pot has no stand. */
int stand_half_width(const struct pot *pot);
void stand_stroke(struct canvas *canvas, const struct pot *pot);
/* Whether a row of ASCII at height `y` is between a pedestal's top and base. */
bool stand_is_panelled_at(const struct pot *pot, double y, double row_height);

#endif
