/* The set phrases that players at the banquet call out with the keys 1 to 5.
 * These are called cheers, and go to everyone at the same table
 * (banquet/table.h). */
#ifndef SCREENS_BANQUET_CHEERS_H
#define SCREENS_BANQUET_CHEERS_H

#include "banquet/table.h"
#include "widgets/help.h"

#define CHEERS_IN_SIGHT 3

/* The cheers that are on screen. It starts as all zero. */
struct cheers {
    struct sentence lines[CHEERS_IN_SIGHT]; /* the newest first */
    nanos until[CHEERS_IN_SIGHT];           /* when each line disappears */
};

/* Sends the cheer for a key. False if the event is not such a key. */
bool cheers_handle(struct banquet_table *table, const struct event *event,
                   struct clocks clocks);
/* Puts the cheers that have come since the last call on screen. */
void cheers_listen(struct cheers *cheers, struct banquet_table *table,
                   struct clocks clocks);
void cheers_draw(const struct cheers *cheers, nanos now, struct canvas *canvas);
/* Each cheer's key and words. */
extern const struct help_line cheer_phrases[CHEER_PHRASES];

#endif
