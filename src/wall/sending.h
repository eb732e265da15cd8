/* Sending challenges and answers. The wall that these functions take is listed
 * whole, and its reader is the sender. */
#ifndef WALL_SENDING_H
#define WALL_SENDING_H

#include "wall/wall.h"

/* Makes a challenge of the home's player's own game. Fails if that game is
 * unfinished or practice, or is a shot that is not proved fair. */
bool sending_prepare(const struct home *home, const struct record *game,
                     struct challenge *challenge, struct fault *fault);
/* Posts a challenge, unless too many are open. To send it twice is no fault. */
bool sending_challenge(struct wall *wall, const struct challenge *challenge,
                       const struct contact *addressee, struct fault *fault);
/* If the reader has finished a first try, posts it and adds it to the tally,
 * unless that was done before. */
bool sending_answer(struct wall *wall, const struct challenge *challenge,
                    struct fault *fault);
/* Removes every letter of one of the reader's challenges. */
bool sending_take_down(struct wall *wall, uint64_t hash, struct fault *fault);
/* Sends any answer that a kill or a full disk held back, among the wall's rows,
 * and removes the reader's old files. */
bool sending_catch_up(struct wall *wall, struct fault *fault);

#endif
