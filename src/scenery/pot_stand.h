/* What a raised pot stands on: a low block, or a panelled pedestal. */
#ifndef SCENERY_POT_STAND_H
#define SCENERY_POT_STAND_H

#include "paint/paint.h"
#include "physics/pot.h"

/* 0 if there is none. */
int stand_half_width(const struct pot *pot);
void stand_paint(struct surface *paint, const struct pot *pot);
void stand_outline(struct canvas *canvas, const struct pot *pot);
/* For ASCII: whether a row at this height is between the top and the plinth. */
bool stand_is_panelled_at(const struct pot *pot, double y, double row_height);

#endif
