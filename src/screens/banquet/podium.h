/* The end of a banquet's match: the podium, everyone's score, and the loser's
 * cup of wine. A result in doubt has only the scores, and the cause. */
#ifndef SCREENS_BANQUET_PODIUM_H
#define SCREENS_BANQUET_PODIUM_H

#include "rules/record.h"
#include "scenery/stage.h"

/* `wins` has each seat's at this table, with -1 for none to show; or is NULL.
 * It leaves the prompt to the screen. */
void podium_draw(const struct record *record, const struct match *match,
                 const int *wins, struct canvas *canvas,
                 struct backdrop *backdrop);

#endif
