/* Paints the sparks and the like that follow a hit, and petals in the wind. */
#ifndef PAINTING_EFFECTS_H
#define PAINTING_EFFECTS_H

#include "painting/easel.h"

void effect_paint(const struct easel *easel, const struct effect *effect);

#endif
