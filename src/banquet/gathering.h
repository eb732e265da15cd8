/* The time before a match: who will play in it, and when it starts. */
#ifndef BANQUET_GATHERING_H
#define BANQUET_GATHERING_H

#include "banquet/table_state.h"

/* Begins the match if it has a start file, and writes one when it is time. */
void gathering_poll(struct banquet_table *table, struct clocks clocks);
/* Lists who has a seat, in their order of arrival, and returns their count. */
int gathering_seated(const struct banquet_table *table, int64_t now,
                     const struct member *seated[MOST_SEATS]);
/* How many computer players would join the people in `seated`. */
int gathering_bots(const struct member *const *seated, int people);

#endif
