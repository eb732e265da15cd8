/* The end of a banquet's match: the podium, everyone's score, and the loser's
 * cup of wine. A result in doubt has only the scores, and the cause. */
#ifndef SCREENS_BANQUET_PODIUM_H
#define SCREENS_BANQUET_PODIUM_H

#include "rules/record.h"
#include "scenery/stage.h"

/* Draws all but the prompt. `wins` has each seat's wins here, or is NULL. */
void podium_draw(const struct record *record, const struct match *match,
                 const int *wins, struct canvas *canvas,
                 struct backdrop *backdrop);

#endif
