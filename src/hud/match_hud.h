/* The top rows of a match: the score, the calls, the wind and the standings. */
#ifndef HUD_MATCH_HUD_H
#define HUD_MATCH_HUD_H

#include "hud/turn_draw.h"
#include "play/match_driver.h"
#include "widgets/hud.h"

/*
 * Draws the buttons that choose the opening to aim for: Mouth, and Ear if the
 * pot has ears. Unless `offers` is NULL, each shows its points from it. Returns
 * the column after them.
 */
int match_hud_draw_calls(struct canvas *canvas, int col, const int *offers,
                         const struct turn *turn);
/* Draws the round's name, if there is room, and the arrow's number. */
void match_hud_draw_arrow(struct canvas *canvas, const struct match *match,
                          int arrow);
struct reading match_hud_wind(const struct field *field);
/* Draws the wind and everyone's score, beside the gauges if there is room. */
void match_hud_draw_standings(struct canvas *canvas,
                              const struct match_driver *play);
/* Draws the turn, with the whole HUD of a match over it. Returns what a
 * screen's `draw` must return (ui/screen.h). */
nanos match_hud_draw(const struct match_driver *play, struct canvas *canvas,
                     struct backdrop *backdrop);

#endif
