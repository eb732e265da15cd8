/* Draws sparks, chimes and petals as single characters. */
#ifndef LINE_ART_EFFECTS_H
#define LINE_ART_EFFECTS_H

#include "paint/canvas.h"
#include "scenery/activity.h"

void effect_stroke(struct canvas *canvas, const struct effect *effect);

#endif
