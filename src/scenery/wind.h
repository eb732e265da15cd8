/* Shows the wind as a silk streamer that follows every gust. */
#ifndef SCENERY_WIND_H
#define SCENERY_WIND_H

#include "paint/canvas.h"
#include "physics/field.h"

/* How strong a field's `wind` looks, from 0. Past a breeze it grows slowly. */
double wind_seen_strength(int wind);
/* Draws the streamer as it flies at the field's step. */
void wind_draw_streamer(struct canvas *canvas, const struct field *field);

#endif
