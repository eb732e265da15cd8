/* The wind as it is seen: a silk streamer that follows every gust. */
#ifndef SCENERY_WIND_H
#define SCENERY_WIND_H

#include "paint/canvas.h"
#include "physics/field.h"

/* Its points, without a sign, as far as a breeze; a gale adds only a few. */
double wind_seen_strength(int wind);
/* At the field's step. */
void wind_draw_streamer(struct canvas *canvas, const struct field *field);

#endif
