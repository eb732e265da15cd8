/* During a match: following the seats, and keeping our own up to date. */
#ifndef BANQUET_UNDER_WAY_H
#define BANQUET_UNDER_WAY_H

#include "banquet/table_state.h"

void under_way_poll(struct banquet_table *table, bool charging, bool rolled,
                    struct clocks clocks);

#endif
