/* The end of a banquet's match: the podium, everyone's score, and the loser's
 * forfeit, a cup of wine. If the record says that its result may be wrong, only
 * the scores and the reason are shown. */
#ifndef SCREENS_BANQUET_PODIUM_H
#define SCREENS_BANQUET_PODIUM_H

#include "rules/record.h"
#include "widgets/backdrop.h"

/* The leader, cheering beside the pot with all their hits in it. */
struct tableau podium_tableau(struct view view, const struct record *record,
                              const struct match *match);
/* Draws all but the bottom line. `wins` is NULL, or each player's wins. */
void podium_draw(const struct record *record, const struct match *match,
                 const int *wins, struct canvas *canvas,
                 struct backdrop *backdrop);

#endif
