/* The player's figure: a scholar in a long robe, one arm out to the arrow. */
#ifndef VIEW_THROWER_H
#define VIEW_THROWER_H

#include "view/paint.h"

void thrower_paint(struct paint *paint, int player);
void thrower_outline(struct canvas *canvas, int player);

#endif
