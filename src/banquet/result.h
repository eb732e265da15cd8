/* What a match came to: agreeing on its end, and saying when it is in doubt. */
#ifndef BANQUET_RESULT_H
#define BANQUET_RESULT_H

#include "banquet/table_state.h"

/* From the player's last arrow on, brings `own_game` up to date, so that they
 * can leave at any moment and keep it. */
void result_keep_so_far(struct banquet_table *table, struct clocks clocks);
/* For a match whose last arrow is over. Once there is a result, it moves on to
 * the next match. */
void result_settle(struct banquet_table *table, struct clocks clocks);
/* Between matches: marks the last result, and takes back its win, if a player
 * has since told of trouble. */
void result_review(struct banquet_table *table, int64_t now);

#endif
