/* The work during a match: reading the players' seat files and writing ours. */
#ifndef BANQUET_MATCH_POLL_H
#define BANQUET_MATCH_POLL_H

#include "banquet/table_state.h"

/* `is_full_poll` also looks for an end file that came too early. For
 * `charging`, see live_match_follow(). */
void match_poll(struct banquet_table *table, bool charging, bool is_full_poll,
                struct clocks clocks);

#endif
