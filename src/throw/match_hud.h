/* What a match adds around a turn: the calls, the wind and the scores. */
#ifndef THROW_MATCH_HUD_H
#define THROW_MATCH_HUD_H

#include "game/record.h"
#include "view/canvas.h"

/* Taken as a turn begins, so that it holds while the result shows. */
struct match_hud {
    int seat, arrow;
    int offers[CALLS];
};

struct match_hud match_hud_for(const struct match *match);
/* Each call is a button, numbered as in enum call. */
void match_hud_draw(struct canvas *canvas, const struct match_hud *hud,
                    const struct record *record, const struct match *match,
                    enum call called);

#endif
