/* The words under the Journey's map, which tell of the chosen stage. */
#ifndef SCREENS_JOURNEY_MAP_CAPTION_H
#define SCREENS_JOURNEY_MAP_CAPTION_H

#include "screens/journey/map_atlas.h"

int map_caption_rows(const struct canvas *canvas);
/* Draws in the middle of `box`, which has map_caption_rows() rows. */
void map_caption_draw(const struct atlas *atlas, struct canvas *canvas,
                      struct box box);

#endif
