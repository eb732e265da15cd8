/* One person's stay at a table, from match to match. A table has no leader:
 * every player and watcher runs this same code. */
#ifndef BANQUET_TABLE_H
#define BANQUET_TABLE_H

#include "banquet/table_state.h"

#define CHEER_SECONDS 2

/* The caller must have zeroed the table, and checked the label as a name. */
bool table_join(struct banquet_table *table, const char *shared_path,
                const char *label, const struct identity *identity,
                bool watching, struct clocks clocks, struct fault *fault);
/* Leaves and tells the others, who stop waiting at once. */
void table_leave(struct banquet_table *table, struct clocks clocks);
/* Leaves without a word, for a player who was cut off. The others wait as they
 * would after a crash, so a quick return costs no arrow. */
void table_drop_out(struct banquet_table *table, struct clocks clocks);
/* Call this by `next_poll`. `charging` is whether our power meter runs. */
void table_poll(struct banquet_table *table, bool charging,
                struct clocks clocks);

void table_say_ready(struct banquet_table *table, struct clocks clocks);
/* A ready player cannot ask for fewer, since a start file may count on them. */
void table_ask_for_bots(struct banquet_table *table, int bots,
                        struct clocks clocks);
/* Notes a key press, which shows that a player who was away is back. */
void table_note_input(struct banquet_table *table, struct clocks clocks);
/* Gives more time, once, to an arrow given back for a stalled connection. */
void table_note_stall(struct banquet_table *table, struct clocks clocks);
void table_throw(struct banquet_table *table, struct attempt attempt,
                 bool untimed, struct clocks clocks);
/* Writer and reader both drop a cheer within CHEER_SECONDS of the last. */
void table_cheer(struct banquet_table *table, int phrase, struct clocks clocks);
/* Returns a member who has a new cheer, which then counts as heard, or NULL. */
const struct member *table_next_cheer(struct banquet_table *table, int64_t now);

#endif
