/* The wait before a live match: who will play in it, and when it starts. */
#ifndef BANQUET_GATHERING_H
#define BANQUET_GATHERING_H

#include "banquet/table_state.h"

/* Writes the start file (agreement.h) once the players are ready, and begins
 * the match once such a file exists, whoever wrote it. */
void gathering_poll(struct banquet_table *table, struct clocks clocks);
/* Lists the people who get a seat (a place in the match), in order of arrival,
 * and returns their count. `now` is a Unix time. */
int gathering_seated(const struct banquet_table *table, int64_t now,
                     const struct member *seated[MOST_SEATS]);
/* Returns how many computer players would join the people in `seated`: the most
 * that any of them asks for, limited to the seats that are free. `people` is
 * the length of that array. */
int gathering_bots(const struct member *const *seated, int people);

#endif
