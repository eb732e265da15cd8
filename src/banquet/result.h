/* The result of a live match. It is "in doubt", and has no winner, if another
 * player's screen may show a different one (see docs/banquet.md). */
#ifndef BANQUET_RESULT_H
#define BANQUET_RESULT_H

#include "banquet/table_state.h"

/* Once our player has thrown their last arrow, keeps `table->own_game` up to
 * date, so that they can leave at any moment and still save their game. */
void result_keep_so_far(struct banquet_table *table, struct clocks clocks);
/* Call this from each table_poll() after the last arrow. Once the players agree
 * on the end, or take too long, this sets `table->result` and joins the next
 * match. */
void result_settle(struct banquet_table *table, struct clocks clocks);
/* Call this between matches. If a player has since reported a failed write, a
 * fast clock or a dispute, this puts the last result in doubt, and removes any
 * win that it gave us. `now` is a Unix time. */
void result_review(struct banquet_table *table, int64_t now);

#endif
