/* A table is a named place where people play live matches, one after another
 * (see docs/banquet.md). Every player and watcher runs this same code. */
#ifndef BANQUET_TABLE_H
#define BANQUET_TABLE_H

#include "banquet/table_state.h"

/* The least time between one person's cheers (see table_cheer()). */
#define CHEER_SECONDS 2

/* Joins or creates a table, and returns false if the folder cannot be opened or
 * written. The caller must have zeroed the table. `label` is its name, and must
 * have passed name_check() in base/name.h. `shared_path` is the folder that all
 * players share. */
bool table_join(struct banquet_table *table, const char *shared_path,
                const char *label, const struct identity *identity,
                bool watching, struct clocks clocks, struct fault *fault);
/* Leaves and tells the others, who stop waiting at once. */
void table_leave(struct banquet_table *table, struct clocks clocks);
/* Leaves without telling the others, for a player who was cut off. The others
 * wait as they would after a crash, so a player who returns soon loses no
 * arrow. For a watcher it is the same as table_leave(). */
void table_drop_out(struct banquet_table *table, struct clocks clocks);
/* Call this at `table->next_poll`. `charging` is whether our player's power
 * meter is running. */
void table_poll(struct banquet_table *table, bool charging,
                struct clocks clocks);

/* Tells the others that we want the match to start. It cannot be undone, and
 * does nothing for a watcher or during a match. */
void table_say_ready(struct banquet_table *table, struct clocks clocks);
/* Asks for this many computer players. Once ready, we cannot ask for fewer. */
void table_ask_for_bots(struct banquet_table *table, int bots,
                        struct clocks clocks);
/* Notes a key press, so the others again wait for a player who timed out. */
void table_note_input(struct banquet_table *table, struct clocks clocks);
/* Allows more time for an arrow that we got back because the screen froze. */
void table_note_stall(struct banquet_table *table, struct clocks clocks);
/* Sends the others our throw, if the match awaits one. `untimed` is whether the
 * throw was made without the timed power meter. */
void table_throw(struct banquet_table *table, struct attempt attempt,
                 bool untimed, struct clocks clocks);
/* Sends everyone a cheer, which is a fixed phrase numbered from 0. It does
 * nothing within CHEER_SECONDS of our last cheer. */
void table_cheer(struct banquet_table *table, int phrase, struct clocks clocks);
/* Returns a member who has a new cheer, or NULL. It ignores a cheer within
 * CHEER_SECONDS of that member's last. `now` is a Unix time. */
const struct member *table_next_cheer(struct banquet_table *table, int64_t now);

#endif
