/* The player's figure: a scholar in a long robe, one arm out to the arrow. */
#ifndef SCENERY_THROWER_H
#define SCENERY_THROWER_H

#include "view/paint.h"

void thrower_paint(struct paint *paint, int seat);
void thrower_outline(struct canvas *canvas, int seat);

#endif
