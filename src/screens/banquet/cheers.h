/* The few set phrases that anyone at a table can call out, on the keys from 1.
 */
#ifndef SCREENS_BANQUET_CHEERS_H
#define SCREENS_BANQUET_CHEERS_H

#include "banquet/table.h"
#include "widgets/help.h"

#define CHEERS_IN_SIGHT 3

/* All zero is none. */
struct cheers {
    struct sentence lines[CHEERS_IN_SIGHT]; /* the newest first */
    nanos until[CHEERS_IN_SIGHT];
};

/* False if the event is no cheer. */
bool cheers_handle(struct banquet_table *table, const struct event *event,
                   struct clocks clocks);
void cheers_listen(struct cheers *cheers, struct banquet_table *table,
                   struct clocks clocks);
void cheers_draw(const struct cheers *cheers, nanos now, struct canvas *canvas);
void cheers_help(struct help *help);

#endif
