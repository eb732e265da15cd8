/* The steps of a challenge that lead from one screen to another. */
#ifndef UI_CHALLENGES_H
#define UI_CHALLENGES_H

#include "ui/ui.h"

/* On the card of any game, this key offers it as a challenge. */
#define CHALLENGE_KEY 'c'

extern const struct help_line challenge_key_help;

/* Asks whom to send a game to. `back` leads to its card, and gets the game. */
void challenges_offer(struct ui *ui, const struct saved_game *game,
                      struct route back);
/* Sends the game that was offered, and goes to the challenge's page. */
bool challenges_send_offered(struct ui *ui, const struct contact *addressee,
                             struct fault *fault);
/* Returns the code that holds the throws of one of the player's finished games,
 * or an empty text if it has none. The code is also printed at exit. */
struct sentence challenges_share_throws(struct ui *ui,
                                        const struct record *game);
/* Starts or resumes a try at the exchange's challenge. */
bool challenges_take_up(struct ui *ui, struct fault *fault);
/* Leaves a try that has ended, for the challenge's page. A trial's ghost throws
 * first, since to throw alongside would give the puzzle away. */
void challenges_end_try(struct ui *ui, const struct record *try);

#endif
