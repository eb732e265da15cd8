/* Shows the wind as a silk streamer that follows every gust. */
#ifndef SCENERY_WIND_H
#define SCENERY_WIND_H

#include "paint/canvas.h"
#include "physics/field.h"

/* Returns how strong to draw a field's `wind`: its size in WIND_STEPs up to 8,
 * and growing only logarithmically beyond that. */
double wind_seen_strength(int wind);
/* Draws the streamer in the wind that `field` has at its present moment. */
void wind_draw_streamer(struct canvas *canvas, const struct field *field);

#endif
