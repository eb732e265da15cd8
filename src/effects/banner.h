/* Chooses the words that greet a landing, and how large a reward it gets. */
#ifndef EFFECTS_BANNER_H
#define EFFECTS_BANNER_H

#include "rules/attempt.h"

enum reward {
    REWARD_NONE,
    REWARD_SMALL,
    REWARD_FAIR,
    REWARD_LARGE,
    REWARD_GREAT,
    REWARD_FINALE
};

struct banner {
    enum reward reward;
    int hold_steps;      /* how long the next turn must wait */
    int steps;           /* how long the banner shows */
    const char *chinese; /* shown with the words, or empty */
    char words[96];      /* empty if there are none */
    int points;
    bool arrow_stays; /* whether the arrow is left in the scene */
};

/* In both, `run` counts the thrower's hits in a row, with this one. */
struct banner banner_for_classic(const struct flight *flight, int run);
struct banner banner_for_match(const struct flight *flight,
                               const struct outcome *outcome, int run);
/* For a trial without points. `before` and `seals` count the seals (awards)
 * held before and after this arrow. */
struct banner banner_for_trial(const struct flight *flight,
                               const struct outcome *outcome, int before,
                               int seals);
/* A winner's banner has no words, since the result is shown anyway. */
struct banner banner_for_winner(void);
/* Delays the next turn, so that the banner is read before a scene changes. */
void banner_hold_longer(struct banner *banner);

#endif
