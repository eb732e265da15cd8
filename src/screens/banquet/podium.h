/* The end of a banquet's match: the podium, everyone's score, and the loser's
 * cup of wine. With an enum doubt, it shows only the scores and the cause. */
#ifndef SCREENS_BANQUET_PODIUM_H
#define SCREENS_BANQUET_PODIUM_H

#include "rules/record.h"
#include "widgets/backdrop.h"

/* Draws all but the prompt. `wins` is each seat's at this table, or NULL. */
void podium_draw(const struct record *record, const struct match *match,
                 const int *wins, struct canvas *canvas,
                 struct backdrop *backdrop);

#endif
