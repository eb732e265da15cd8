/* Saves the player's record of a banquet, again as more of it is known. */
#ifndef SCREENS_BANQUET_OWN_GAME_H
#define SCREENS_BANQUET_OWN_GAME_H

#include "profile/storage.h"

/*
 * Saves the record over any earlier save of its match: `game`, as the last call
 * left it, or if the player has rejoined (`resumed`), an earlier run's file.
 */
void own_game_save(struct storage *storage, struct saved_game *game,
                   const struct record *record, bool resumed,
                   struct notice *notice);

#endif
