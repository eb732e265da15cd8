/* One person's place at a table, from match to match. There is no leader:
 * everyone runs this alike. */
#ifndef BANQUET_TABLE_H
#define BANQUET_TABLE_H

#include "banquet/table_state.h"

#define CHEER_SECONDS 2

/* For one that is all zero. The label is a valid name. */
bool table_join(struct banquet_table *table, const char *shared_path,
                const char *label, const struct identity *identity,
                bool watching, struct clocks clocks, struct fault *fault);
/* Tells the others, who stop waiting at once. */
void table_leave(struct banquet_table *table, struct clocks clocks);
/* For a player who was cut off. As after a crash, the others wait until the
 * seat falls silent, so that a quick return costs nothing. */
void table_drop_out(struct banquet_table *table, struct clocks clocks);
/* Call it at `next_poll`, or sooner. */
void table_poll(struct banquet_table *table, bool charging,
                struct clocks clocks);

void table_say_ready(struct banquet_table *table, struct clocks clocks);
/* Once one is ready, never for fewer, since a start may rest on that. */
void table_ask_for_bots(struct banquet_table *table, int bots,
                        struct clocks clocks);
/* Any key shows that the player is back. */
void table_note_input(struct banquet_table *table, struct clocks clocks);
/* An arrow that the link gave back gets more time, once. */
void table_note_stall(struct banquet_table *table, struct clocks clocks);
void table_throw(struct banquet_table *table, struct attempt attempt,
                 bool untimed, struct clocks clocks);
/* One that comes too soon after the last is dropped, here and by those who read
 * it. */
void table_cheer(struct banquet_table *table, int phrase, struct clocks clocks);
/* Someone whose cheer has not been heard yet, or NULL. */
const struct member *table_next_cheer(struct banquet_table *table, int64_t now);

#endif
