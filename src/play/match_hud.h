/* The top of a match's HUD: the score and the target first, and then the rest.
 */
#ifndef PLAY_MATCH_HUD_H
#define PLAY_MATCH_HUD_H

#include "play/turn_draw.h"
#include "rules/record.h"
#include "widgets/hud.h"

/* Taken as a turn begins, so that it holds while the result shows. */
struct match_hud {
    int seat, arrow;
    int offers[CALLS];
};

struct match_hud match_hud_for(const struct match *match);
/* The calls, as buttons numbered as in enum call, with any `offers`. Returns
 * the column after them. */
int match_hud_draw_calls(struct canvas *canvas, int col, const int *offers,
                         const struct turn *turn);
struct reading match_hud_wind(const struct field *field);
/* The wind and the scores, beside the gauges if there is room. */
void match_hud_draw_standings(struct canvas *canvas,
                              const struct match_hud *hud,
                              const struct record *record,
                              const struct match *match,
                              const struct turn *turn);
/* The turn, with the HUD over it. */
nanos match_hud_draw(const struct match_hud *hud, const struct record *record,
                     const struct match *match, const struct turn *turn,
                     int64_t ambient_ticks, struct canvas *canvas,
                     struct backdrop *backdrop);

#endif
