/* A table's matches are numbered. This module chooses the one that we sit at,
 * and writes our seat file for it. */
#ifndef BANQUET_SEATING_H
#define BANQUET_SEATING_H

#include "banquet/table_state.h"

/* Reads the roster, and notices if a newer process has taken over our seat. */
void seating_read_roster(struct banquet_table *table, struct clocks clocks);
/* Goes back to the player's unfinished match, or else to where others are. */
void seating_arrive(struct banquet_table *table, struct clocks clocks);
/* If we are waiting alone, moves to the match where the others are. */
void seating_join_others(struct banquet_table *table, struct clocks clocks);
void seating_next_match(struct banquet_table *table, struct clocks clocks);

#endif
