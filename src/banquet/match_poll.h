/* During a match: following the seats, and keeping our own up to date. */
#ifndef BANQUET_MATCH_POLL_H
#define BANQUET_MATCH_POLL_H

#include "banquet/table_state.h"

void match_poll(struct banquet_table *table, bool charging, bool rolled,
                struct clocks clocks);

#endif
