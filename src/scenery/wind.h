/* Shows the wind as a silk streamer that follows every gust. */
#ifndef SCENERY_WIND_H
#define SCENERY_WIND_H

#include "paint/canvas.h"
#include "physics/field.h"

/* Returns the strength to draw for `wind`, a struct field's. It is 1 for each
 * WIND_STEP up to a breeze, and grows logarithmically beyond that. */
double wind_seen_strength(int wind);
/* Draws the streamer in the wind that `field` has at its present moment. */
void wind_draw_streamer(struct canvas *canvas, const struct field *field);

#endif
