/* Shows the other players' throws in a live match, where all throw each arrow
 * at once. Their throws stay hidden until this player has thrown too, and count
 * in the standings only once they are seen to land. */
#ifndef SCREENS_BANQUET_REVEAL_H
#define SCREENS_BANQUET_REVEAL_H

#include "banquet/live_match.h"
#include "play/driver.h"

struct reveal {
    bool was_hidden; /* at the last update, this player had yet to throw */
    /* How many of each player's throws have been shown. */
    int launched[MOST_SEATS];
};

/* Counts all throws before the arrow that is now being played as shown. */
void reveal_catch_up(struct reveal *reveal, const struct live_match *game);
/* Starts the flights, in `driver`, of the throws that may now be shown. */
void reveal_new_throws(struct reveal *reveal, const struct live_match *game,
                       struct driver *driver);
/* Returns the match without the throws that have not yet been seen to land. */
struct match reveal_standings(const struct reveal *reveal,
                              const struct live_match *game,
                              const struct driver *driver);
/* Labels each other player's arrow in the air with its thrower's name. */
void reveal_draw_names(const struct driver *driver, const struct record *record,
                       struct canvas *canvas);

#endif
