/* Draws the people who watch. They are dim, so that the arrow stands out. */
#ifndef LINE_ART_ONLOOKERS_H
#define LINE_ART_ONLOOKERS_H

#include "paint/canvas.h"
#include "scenery/tableau.h"

/* An onlooker is left out if a body stands in their place. */
void onlookers_stroke(struct canvas *canvas, const struct field *field,
                      enum mood mood);

#endif
