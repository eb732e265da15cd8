/* The copies in a player's own folder: each challenge that they sent, and their
 * first try at each that they took up. A try is saved with every arrow, so
 * quitting cannot undo a miss. */
#ifndef WALL_COPIES_H
#define WALL_COPIES_H

#include "wall/challenge.h"

/* A copy outlasts the challenge, and then any answer that came on its last day.
 */
#define COPIES_KEPT_DAYS 62
#define MOST_COPIES 400

enum try_state { TRY_NONE, TRY_BEGUN, TRY_FINISHED };

struct sentence copies_challenge_name(uint64_t hash);
struct sentence copies_answer_name(uint64_t hash);
bool copies_keep_challenge(const struct home *home,
                           const struct challenge *challenge,
                           struct fault *fault);
bool copies_find_challenge(const struct home *home, uint64_t hash,
                           struct challenge *challenge);
/* Fails if another window has saved other throws, since those came first. */
bool copies_keep_answer(const struct home *home, const struct record *answer,
                        struct fault *fault);
/* Unless it returns TRY_NONE, it sets the try and its result so far. */
enum try_state copies_find_answer(const struct home *home, uint64_t hash,
                                  struct record *answer, struct result *result);
/* Removes the copies that are too old or too many. `now` is a Unix time. */
void copies_trim(const struct home *home, int64_t now);

#endif
