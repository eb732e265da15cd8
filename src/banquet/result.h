/* A match's result: agreeing on its end, and marking it if it is in doubt. */
#ifndef BANQUET_RESULT_H
#define BANQUET_RESULT_H

#include "banquet/table_state.h"

/* Once the player has thrown their last arrow, keeps `own_game` up to date, so
 * that they can leave at any moment and still have their game. */
void result_keep_so_far(struct banquet_table *table, struct clocks clocks);
/* After the last arrow, tries to agree on the result and go to a new match. */
void result_settle(struct banquet_table *table, struct clocks clocks);
/* Between matches, puts the last result in doubt and takes back our win if a
 * player has since reported trouble. */
void result_review(struct banquet_table *table, int64_t now);

#endif
