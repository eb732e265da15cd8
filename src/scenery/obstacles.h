/* Draws two obstacles: roof rafters, and a standing screen (the furniture). A
 * *_paint() function fills pixels, and a *_stroke() one draws in lines. */
#ifndef SCENERY_OBSTACLES_H
#define SCENERY_OBSTACLES_H

#include "scenery/scenery.h"

void rafters_paint(struct surface *paint, const struct body *body);
void rafters_stroke(struct canvas *canvas, const struct body *body);
void screen_paint(struct surface *paint, const struct body *body);
void screen_stroke(struct canvas *canvas, const struct body *body);

#endif
