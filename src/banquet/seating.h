/* The live matches at a table (a named group of players) are numbered. This
 * module chooses which of them this process joins, and writes its seat file
 * (seat_file.h) for that match. */
#ifndef BANQUET_SEATING_H
#define BANQUET_SEATING_H

#include "banquet/table_state.h"

/* Reads who is at the table. If our player has since joined from another
 * process, the phase becomes TABLE_TAKEN_OVER. */
void seating_read_roster(struct banquet_table *table, struct clocks clocks);
/* Rejoins our player's unfinished match, or else joins the match that has the
 * most other people, leaving out any that our player has finished. With nobody
 * else here, it joins one that has not started. */
void seating_arrive(struct banquet_table *table, struct clocks clocks);
/* If we are waiting alone, moves to the match where most others are. Of two
 * people who each wait alone, only the one at the lower number moves. */
void seating_join_others(struct banquet_table *table, struct clocks clocks);
/* Marks our match as done, and joins the next. */
void seating_next_match(struct banquet_table *table, struct clocks clocks);

#endif
