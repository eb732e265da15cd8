/* Paints sparks, chimes and petals, and the streamer that shows the wind. */
#ifndef PAINTING_EFFECTS_H
#define PAINTING_EFFECTS_H

#include "painting/easel.h"

void effect_paint(const struct easel *easel, const struct effect *effect);
void wind_paint(const struct easel *easel);

#endif
