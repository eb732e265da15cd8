/* Posting a player's dailies to the shared folder. */
#ifndef BOARDS_PUBLISH_H
#define BOARDS_PUBLISH_H

#include "boards/history.h"
#include "boards/shared.h"

#define SHARED_KEPT_DAILIES 30

/* Brings the player's files in step with their last dailies and their best. The
 * names must all be read. */
bool publish(struct shared *shared, const struct history *history,
             struct fault *fault);

#endif
