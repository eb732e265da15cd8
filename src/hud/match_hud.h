/* The top rows of a match: the score, target, wind and standings. */
#ifndef HUD_MATCH_HUD_H
#define HUD_MATCH_HUD_H

#include "hud/turn_draw.h"
#include "play/match_driver.h"
#include "widgets/hud.h"

/* Draws the buttons with which the player calls (names) the way in that they
 * will take: the pot's Mouth, and the fine way, such as an Ear, if there is
 * one. `offers` is NULL, or the points for a hit in each. Returns the column
 * after the buttons. */
int match_hud_draw_calls(struct canvas *canvas, int col, const int *offers,
                         const struct turn *turn);
/* Draws the round's name, if it fits, and the number of `arrow` (from 0). */
void match_hud_draw_arrow(struct canvas *canvas, const struct match *match,
                          int arrow);
/* Returns the wind's present strength and direction, as text to show. */
struct reading match_hud_wind(const struct field *field);
/* Draws the wind, the hits in a row and everyone's score, under the top row. */
void match_hud_draw_standings(struct canvas *canvas,
                              const struct match_driver *play);
/* Draws the scene and all the rows above. Returns what turn_draw() returns. */
nanos match_hud_draw(const struct match_driver *play, struct canvas *canvas);

#endif
