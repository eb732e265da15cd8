/* Rafters and standing screens (furniture), drawn with the scenery. */
#ifndef LINE_ART_OBSTACLES_H
#define LINE_ART_OBSTACLES_H

#include "paint/canvas.h"
#include "physics/field.h"

void rafters_stroke(struct canvas *canvas, const struct body *body);
void screen_stroke(struct canvas *canvas, const struct body *body);

#endif
