/* Saving and posting games, and telling the player when that fails. */
#ifndef SCREENS_KEEPER_H
#define SCREENS_KEEPER_H

#include "screens/session.h"
#include "store/standings.h"

/* Does nothing if the fault is empty. */
void keeper_tell_damage(struct session *session, const struct fault *damage);
void keeper_save(struct session *session, struct game *game);
/* Opens the standings, having posted any daily of the player's that was not. */
void keeper_open_standings(struct session *session,
                           struct standings *standings);
/*
 * Posts a finished daily, and leaves the lines to share for when the game ends.
 * Returns the days in a row, or 0 if another attempt came before this one.
 */
int keeper_finish_daily(struct session *session, const struct game *game);

#endif
