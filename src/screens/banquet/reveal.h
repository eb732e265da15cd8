/*
 * Shows the other seats' throws at a table. They stay hidden until the player
 * has thrown too, and count in the standings only once they are seen to land.
 */
#ifndef SCREENS_BANQUET_REVEAL_H
#define SCREENS_BANQUET_REVEAL_H

#include "banquet/live_match.h"
#include "play/driver.h"

struct reveal {
    bool was_hidden; /* at the last look, the player had yet to throw */
    int launched[MOST_SEATS]; /* each seat's attempts shown so far */
};

/* Counts all attempts before the table's present arrow as shown. */
void reveal_catch_up(struct reveal *reveal, const struct live_match *game);
/* Has the driver launch the attempts that may now be shown. */
void reveal_new_throws(struct reveal *reveal, const struct live_match *game,
                       struct driver *driver);
/* The match without the attempts that have not yet been seen to land. */
struct match reveal_standings(const struct reveal *reveal,
                              const struct live_match *game,
                              const struct driver *driver);
/* Labels each arrow in the air with its thrower's name. */
void reveal_draw_names(const struct driver *driver, const struct record *record,
                       struct canvas *canvas);

#endif
