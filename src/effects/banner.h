/* How a landing is greeted. The reward grows with the feat. */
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
    int hold_steps; /* before the next turn may begin; the banner outlasts them
                     */
    int steps;
    const char *chinese;
    char words[96]; /* empty for none */
    int points;
    bool arrow_stays;
};

struct banner banner_for_classic(const struct flight *flight, int run);
/* `run` counts the thrower's hits in a row, with this one. */
struct banner banner_for_match(const struct flight *flight,
                               const struct outcome *outcome, int run);
/* For a trial with no points, once this arrow has brought it from `before` to
 * `seals`. */
struct banner banner_for_trial(const struct flight *flight,
                               const struct outcome *outcome, int before,
                               int seals);
/* It has no words, since the result has those. */
struct banner banner_for_winner(void);
/* For when the scene is about to change, so that the verdict can be read first.
 */
void banner_hold_longer(struct banner *banner);

#endif
