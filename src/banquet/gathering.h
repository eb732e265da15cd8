/* Before a match: who is in it, its start, and the lots for its layout. */
#ifndef BANQUET_GATHERING_H
#define BANQUET_GATHERING_H

#include "banquet/table_state.h"

void gathering_poll(struct banquet_table *table, struct clocks clocks);
/* Those who would be in the next match, in the order that they came. Returns
 * their count. */
int gathering_seated(const struct banquet_table *table, int64_t now,
                     const struct member *seated[MOST_SEATS]);
/* How many of the computer's players they would have with them. */
int gathering_bots(const struct member *const *seated, int people);

#endif
