/* Which of a table's matches one sits at, and moving on to the next. */
#ifndef BANQUET_PLACE_H
#define BANQUET_PLACE_H

#include "banquet/table_state.h"

void place_take_roster(struct banquet_table *table, struct clocks clocks);
int place_others_at(const struct banquet_table *table, int match, int64_t now);
/* Where most of the others are. If there are none, the first match that has not
 * been started. */
int place_busiest_match(const struct banquet_table *table, int64_t now);
void place_gather_for(struct banquet_table *table, int match,
                      struct clocks clocks);
int place_match_to_join(const struct banquet_table *table, int64_t now);
struct live_name place_agreement_name(const struct banquet_table *table,
                                      enum live_kind kind);
void place_go_to_next_match(struct banquet_table *table, struct clocks clocks);

#endif
