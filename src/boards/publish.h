/* Posting a player's dailies to the shared folder. */
#ifndef BOARDS_PUBLISH_H
#define BOARDS_PUBLISH_H

#include "boards/history.h"
#include "boards/shared.h"

#define SHARED_KEPT_DAILIES 30 /* the latest, for each player and mode */

/* Posts the player's latest and best dailies, and removes their older files.
 * The shared folder must have been listed to its end. */
bool publish(struct shared *shared, const struct history *history,
             struct fault *fault);

#endif
