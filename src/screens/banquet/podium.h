/* The end of a banquet's match: the podium, everyone's score, and the loser's
 * forfeit, a cup of wine. If the record says that its result may be wrong, only
 * the scores and the reason are shown. */
#ifndef SCREENS_BANQUET_PODIUM_H
#define SCREENS_BANQUET_PODIUM_H

#include "rules/record.h"
#include "widgets/backdrop.h"

/* Returns a scene (scenery/tableau.h) in which the player with the most points
 * cheers, and the pot holds an arrow for each of their hits. */
struct tableau podium_tableau(struct view view, const struct record *record,
                              const struct match *match);
/* Draws the whole screen but the bottom line, which names the keys. `wins` is
 * NULL, or how many matches each player has won at this table, in the record's
 * order of players. */
void podium_draw(const struct record *record, const struct match *match,
                 const int *wins, struct canvas *canvas,
                 struct backdrop *backdrop);

#endif
