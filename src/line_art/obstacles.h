/* Draws the rafters and the standing screens (furniture). These obstacles are
 * drawn in lines, like the background, and are not filled in. */
#ifndef LINE_ART_OBSTACLES_H
#define LINE_ART_OBSTACLES_H

#include "paint/canvas.h"
#include "physics/field.h"

void rafters_stroke(struct canvas *canvas, const struct body *body);
void screen_stroke(struct canvas *canvas, const struct body *body);

#endif
