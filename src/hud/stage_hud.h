/* The text over a stage of the Journey: the count, the station and the pace. */
#ifndef HUD_STAGE_HUD_H
#define HUD_STAGE_HUD_H

#include "play/match_driver.h"

/* Draws the scene and that text. Returns the same as turn_draw(). */
nanos stage_hud_draw(const struct match_driver *play, struct canvas *canvas);
/* Returns a stage's number and title. */
struct sentence stage_heading(int stage);

#endif
